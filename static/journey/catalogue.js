/** The places and their finds, in the order that they are found. Stored counts rely on that order. */

import { _ } from "../common/i18n.js";

/**
 * @typedef {"hop" | "wiggle" | "spin" | "float" | "slide" | "grow"} Motion
 * @typedef {{id: string, name: string, finds: [id: string, name: string, motion: Motion][]}} Place
 */

/** Each place's drawings are in art/places, under its id. @type {Place[]} */
export const PLACES = [
  {
    id: "meadow",
    name: _("Meadow"),
    finds: [
      ["duck", _("Duck"), "hop"],
      ["bunny", _("Bunny"), "hop"],
      ["ladybird", _("Ladybird"), "wiggle"],
      ["snail", _("Snail"), "slide"],
      ["butterfly", _("Butterfly"), "float"],
      ["hedgehog", _("Hedgehog"), "spin"],
      ["sheep", _("Sheep"), "hop"],
      ["mushroom", _("Mushroom"), "grow"],
      ["squirrel", _("Squirrel"), "hop"],
      ["sunflower", _("Sunflower"), "wiggle"],
      ["pony", _("Pony"), "hop"],
      ["unicorn", _("Unicorn"), "float"],
    ],
  },
  {
    id: "sea",
    name: _("Sea"),
    finds: [
      ["fish", _("Fish"), "slide"],
      ["crab", _("Crab"), "slide"],
      ["octopus", _("Octopus"), "wiggle"],
      ["starfish", _("Starfish"), "spin"],
      ["turtle", _("Turtle"), "slide"],
      ["seahorse", _("Seahorse"), "float"],
      ["jellyfish", _("Jellyfish"), "float"],
      ["pearl", _("Pearl"), "grow"],
      ["dolphin", _("Dolphin"), "spin"],
      ["submarine", _("Submarine"), "slide"],
      ["whale", _("Whale"), "hop"],
      ["shark", _("Shark"), "slide"],
    ],
  },
  {
    id: "jungle",
    name: _("Jungle"),
    finds: [
      ["monkey", _("Monkey"), "spin"],
      ["parrot", _("Parrot"), "float"],
      ["snake", _("Snake"), "wiggle"],
      ["pineapple", _("Pineapple"), "grow"],
      ["tiger", _("Tiger"), "hop"],
      ["toucan", _("Toucan"), "float"],
      ["sloth", _("Sloth"), "wiggle"],
      ["chameleon", _("Chameleon"), "grow"],
      ["elephant", _("Elephant"), "hop"],
      ["crocodile", _("Crocodile"), "slide"],
      ["gorilla", _("Gorilla"), "grow"],
      ["dinosaur", _("Dinosaur"), "hop"],
    ],
  },
  {
    id: "desert",
    name: _("Desert"),
    finds: [
      ["camel", _("Camel"), "slide"],
      ["cactus", _("Cactus"), "grow"],
      ["lizard", _("Lizard"), "slide"],
      ["meerkat", _("Meerkat"), "hop"],
      ["scorpion", _("Scorpion"), "wiggle"],
      ["lamp", _("Magic lamp"), "wiggle"],
      ["ostrich", _("Ostrich"), "slide"],
      ["giraffe", _("Giraffe"), "grow"],
      ["zebra", _("Zebra"), "hop"],
      ["lion", _("Lion"), "grow"],
      ["sphinx", _("Sphinx"), "wiggle"],
      ["genie", _("Genie"), "float"],
    ],
  },
  {
    id: "snow",
    name: _("Snow"),
    finds: [
      ["penguin", _("Penguin"), "wiggle"],
      ["snowman", _("Snowman"), "hop"],
      ["seal", _("Seal"), "spin"],
      ["sledge", _("Sledge"), "slide"],
      ["polar-bear", _("Polar bear"), "hop"],
      ["igloo", _("Igloo"), "grow"],
      ["reindeer", _("Reindeer"), "float"],
      ["husky", _("Husky"), "hop"],
      ["walrus", _("Walrus"), "wiggle"],
      ["narwhal", _("Narwhal"), "slide"],
      ["mammoth", _("Mammoth"), "hop"],
      ["yeti", _("Yeti"), "grow"],
    ],
  },
  {
    id: "space",
    name: _("Space"),
    finds: [
      ["rocket", _("Rocket"), "float"],
      ["astronaut", _("Astronaut"), "spin"],
      ["alien", _("Alien"), "hop"],
      ["planet", _("Planet"), "spin"],
      ["robot", _("Robot"), "wiggle"],
      ["moon", _("Moon"), "wiggle"],
      ["comet", _("Comet"), "slide"],
      ["saucer", _("Flying saucer"), "float"],
      ["sun", _("Sun"), "grow"],
      ["satellite", _("Satellite"), "spin"],
      ["rover", _("Rover"), "slide"],
      ["dragon", _("Dragon"), "float"],
    ],
  },
];

export const FINDS_A_PLACE = 12;
export const FINDS = PLACES.flatMap((place) => place.finds.map(([id, name, motion]) => ({ id, name, motion, place })));
export const GIFTS = ["balloon", "crown", "cake", "ball", "flower", "drum", "kite", "present"];
export const KINDS_OF_GEM = 4;
