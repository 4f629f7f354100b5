/** How each find moves when it is tapped. The table loads the catalogue, and has no use for these. */

/** Any find that is not listed hops. */
const MOTIONS = {
  wiggle: "ladybird sunflower octopus snake sloth scorpion lamp sphinx penguin walrus robot moon queen owl",
  slide:
    "snail fish crab turtle submarine shark crocodile camel lizard ostrich sledge narwhal comet rover swan carriage ghost",
  float: "butterfly unicorn seahorse jellyfish parrot toucan genie reindeer rocket saucer dragon bat fairy phoenix",
  spin: "hedgehog starfish dolphin monkey seal astronaut planet satellite jester",
  grow: "mushroom pearl pineapple chameleon gorilla cactus giraffe lion igloo yeti sun wizard",
};

/** @param {string} id a find's */
export const motionOf = (id) => Object.entries(MOTIONS).find(([, ids]) => ids.split(" ").includes(id))?.[0] ?? "hop";
