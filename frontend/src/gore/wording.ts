/** What the words of docs/gore.md mean. A recording's own words are shown as they are. */

export const TRAILS = new Map(
  Object.entries({
    downed: "A downed pawn crawled",
    hostage: "A hostage was dragged",
    cover: "A badly hurt pawn moved along cover",
    gibGround: "A body exploded above the ground",
    gibAllRound: "A body exploded, in every direction",
    chainsawGround: "A chainsaw sprayed the ground",
    chainsawWall: "A chainsaw sprayed along its blade",
    gibImpact: "A gib hit something",
    headShot: "A head burst",
    pool: "A body came to rest",
    badlyHurt: "A badly hurt pawn dripped",
    bulletHit: "A bullet hit",
    limbBreak: "A joint broke",
  }),
);

export const TRACES = new Map(
  Object.entries({
    gibImpact: "from the gib toward the ground",
    neckDiagonal: "from the neck, diagonally down",
    facePunch: "from the neck, steeply down",
    ground: "to the ground below",
    groundRandom: "to the ground below, at random",
    forward: "forward of the pawn",
    left: "to the pawn's left",
    right: "to the pawn's right",
    backward: "behind the pawn",
    up: "up from the pawn",
    down: "down from the pawn",
    muzzleGround: "below the muzzle, at random",
    pelvisToCover: "from the pelvis to the cover",
    blade: "along the chainsaw's blade",
  }),
);
