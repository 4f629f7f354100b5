/** The places and their finds, in the order that they are found. Stored counts rely on that order. */

import { _ } from "../common/i18n.js";

/** @typedef {{id: string, name: string, finds: [id: string, name: string][]}} Place */

/** Each place's drawings are in art/places, under its id. @type {Place[]} */
export const PLACES = [
  {
    id: "meadow",
    name: _("Meadow"),
    finds: [
      ["duck", _("Duck")],
      ["bunny", _("Bunny")],
      ["ladybird", _("Ladybird")],
      ["snail", _("Snail")],
      ["butterfly", _("Butterfly")],
      ["hedgehog", _("Hedgehog")],
      ["sheep", _("Sheep")],
      ["mushroom", _("Mushroom")],
      ["squirrel", _("Squirrel")],
      ["sunflower", _("Sunflower")],
      ["pony", _("Pony")],
      ["unicorn", _("Unicorn")],
    ],
  },
  {
    id: "sea",
    name: _("Sea"),
    finds: [
      ["fish", _("Fish")],
      ["crab", _("Crab")],
      ["octopus", _("Octopus")],
      ["starfish", _("Starfish")],
      ["turtle", _("Turtle")],
      ["seahorse", _("Seahorse")],
      ["jellyfish", _("Jellyfish")],
      ["pearl", _("Pearl")],
      ["dolphin", _("Dolphin")],
      ["submarine", _("Submarine")],
      ["whale", _("Whale")],
      ["shark", _("Shark")],
    ],
  },
  {
    id: "jungle",
    name: _("Jungle"),
    finds: [
      ["monkey", _("Monkey")],
      ["parrot", _("Parrot")],
      ["snake", _("Snake")],
      ["pineapple", _("Pineapple")],
      ["tiger", _("Tiger")],
      ["toucan", _("Toucan")],
      ["sloth", _("Sloth")],
      ["chameleon", _("Chameleon")],
      ["elephant", _("Elephant")],
      ["crocodile", _("Crocodile")],
      ["gorilla", _("Gorilla")],
      ["dinosaur", _("Dinosaur")],
    ],
  },
  {
    id: "desert",
    name: _("Desert"),
    finds: [
      ["camel", _("Camel")],
      ["cactus", _("Cactus")],
      ["lizard", _("Lizard")],
      ["meerkat", _("Meerkat")],
      ["scorpion", _("Scorpion")],
      ["lamp", _("Magic lamp")],
      ["ostrich", _("Ostrich")],
      ["giraffe", _("Giraffe")],
      ["zebra", _("Zebra")],
      ["lion", _("Lion")],
      ["sphinx", _("Sphinx")],
      ["genie", _("Genie")],
    ],
  },
  {
    id: "snow",
    name: _("Snow"),
    finds: [
      ["penguin", _("Penguin")],
      ["snowman", _("Snowman")],
      ["seal", _("Seal")],
      ["sledge", _("Sledge")],
      ["polar-bear", _("Polar bear")],
      ["igloo", _("Igloo")],
      ["reindeer", _("Reindeer")],
      ["husky", _("Husky")],
      ["walrus", _("Walrus")],
      ["narwhal", _("Narwhal")],
      ["mammoth", _("Mammoth")],
      ["yeti", _("Yeti")],
    ],
  },
  {
    id: "space",
    name: _("Space"),
    finds: [
      ["rocket", _("Rocket")],
      ["astronaut", _("Astronaut")],
      ["alien", _("Alien")],
      ["planet", _("Planet")],
      ["robot", _("Robot")],
      ["moon", _("Moon")],
      ["comet", _("Comet")],
      ["saucer", _("Flying saucer")],
      ["sun", _("Sun")],
      ["satellite", _("Satellite")],
      ["rover", _("Rover")],
      ["dragon", _("Dragon")],
    ],
  },
  {
    id: "castle",
    name: _("Castle"),
    finds: [
      ["knight", _("Knight")],
      ["frog-prince", _("Frog prince")],
      ["swan", _("Swan")],
      ["queen", _("Queen")],
      ["bat", _("Bat")],
      ["wizard", _("Wizard")],
      ["owl", _("Owl")],
      ["carriage", _("Carriage")],
      ["ghost", _("Ghost")],
      ["jester", _("Jester")],
      ["fairy", _("Fairy")],
      ["phoenix", _("Phoenix")],
    ],
  },
];

export const FINDS_A_PLACE = 12;
export const FINDS = PLACES.flatMap((place) => place.finds.map(([id, name]) => ({ id, name, place })));
export const GIFTS = ["balloon", "crown", "cake", "ball", "flower", "drum", "kite", "present"];
export const KINDS_OF_GEM = 4;
