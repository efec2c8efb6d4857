import { Vector3 } from 'three';
import type { Figure, Rider } from '../../../display/miniatures';
import { at, type JointName, jointed, limb, type Part, pair, place, placingMatrix, type Vec } from '../../modelling';
import type { Livery } from '../livery';
import { ball, block, chain, reachedBy, type Sculpt } from '../pieces';
import { BACKS } from './backs';
import { beard, HAIRS, HEADS, SKINS } from './heads';
import { type Grip, gripOn } from './held';
import { OUTFITS, type Outfit } from './outfits';
import { BUILDS, type Build, IN_THE_STIRRUP, joint, type LegBones, STANCES } from './skeleton';

const ARM_BONE = 0.24;
const AHEAD = new Vector3(0, 0, 1);
const BESIDE_THE_WEAPON: Vec = [-0.2, 0, -0.06];

/** A rider's, whose hips are at the origin, stays in its stirrup. */
function leg({ ankle, boot, bend }: LegBones, hips: number, build: Build, { colours, girth: bulk = 1 }: Outfit): Part {
  const girth = build.girth * bulk;
  const hip: Vec = [Math.sign(ankle[0]) * 0.11 * build.torso[0], hips - 0.02, 0];
  const foot: Vec = [ankle[0] * Math.sqrt(girth), ankle[1], ankle[2]];
  const knee = joint(hip, foot, build.hips * 0.45, bend);
  const thigh = limb(hip, knee, [0.11 * girth, 0.09 * girth], colours.thigh);
  const shin = [
    limb(knee, foot, [0.1 * girth, 0.085 * girth], colours.shin),
    ball([knee[0], knee[1], knee[2] + 0.02], 0.095 * girth, colours.knee, 6),
    place(
      { at: foot, turn: boot, scale: [girth, 1, Math.sqrt(girth)] },
      block([0, -0.03, 0.05], [0.18, 0.14, 0.3], colours.boot, { taper: [0.9, 0.75], lean: [0, -0.03] }),
    ),
  ];
  return hips === 0 ? [thigh, shin] : jointed('leg', [hip, knee], thigh, jointed('shin', [knee, foot], shin));
}

function arm(shoulder: Vec, hand: Vec, build: Build, { colours, girth: bulk = 1 }: Outfit): Part {
  const girth = build.girth * bulk;
  const elbow = joint(shoulder, hand, ARM_BONE * build.reach, [Math.sign(shoulder[0]), -0.8, -0.4]);
  return [
    limb(shoulder, elbow, [0.085 * girth, 0.075 * girth], colours.upperArm),
    limb(elbow, hand, [0.088 * girth, 0.07 * girth], colours.forearm),
    ball(elbow, 0.082 * girth, colours.upperArm, 4),
    block(hand, [0.14 * girth, 0.14 * girth, 0.14 * girth], colours.hand),
  ];
}

/** Everything above the hips, which are at the origin. */
function upperBody(recipe: Figure | Rider, lean: number, grip: Grip, outfit: Outfit, livery: Livery): Part {
  const build = BUILDS[recipe.build];
  const torso = placingMatrix({ turn: [0, grip.twist, 0], scale: build.torso });
  const shoulder = (x: number): Vec => new Vector3(x, 0.42, 0).applyMatrix4(torso).toArray();
  const hand = (point: Vec): Vec => new Vector3(...point).multiplyScalar(build.reach).toArray();
  const head: Vec = [0, 0.53 * build.torso[1] + 0.17 * build.head, 0.1 * (build.torso[2] - 0.8)];
  const [right, left] = [
    arm(shoulder(-0.3), hand(grip.right), build, outfit),
    arm(shoulder(0.3), hand(grip.left), build, outfit),
  ];
  const held = (part: Part): Part => place({ scale: build.reach }, part);
  const oneArm = (x: number, limbs: Part, { joint: name, part }: { joint: JointName; part: Part }): Part =>
    jointed(name, [shoulder(x)], limbs, held(part));
  // A weapon for both hands points from the right fist to the left.
  const line = grip.fists || grip.standing ? AHEAD : new Vector3(...grip.left).sub(new Vector3(...grip.right));
  const chest = shoulder(0);
  return jointed(
    'torso',
    [[0, 0, 0], line.toArray()],
    place(torso, outfit.torso, pair(at([0.3, 0.43, 0], outfit.shoulder)), recipe.back && BACKS[recipe.back](livery)),
    jointed(
      'head',
      [head],
      place(
        { at: head, turn: [-lean, 0, 0], scale: build.head },
        HEADS[recipe.head](livery, SKINS[recipe.skin], recipe.hair && HAIRS[recipe.hair]),
        recipe.beard && beard(recipe.beard),
      ),
    ),
    grip.fists
      ? [oneArm(-0.3, right, grip.fists[0]), oneArm(0.3, left, grip.fists[1])]
      : jointed('arms', [chest, new Vector3(...chest).add(line).toArray()], right, left, held(grip.held)),
  );
}

function coatTails(hips: number, { torso }: Build, { armour }: Livery): Part {
  const length = hips * 0.74;
  return place(
    { at: [0, hips - length / 2, -0.06], scale: [torso[0], 1, torso[2]] },
    block([0, 0, -0.1], [0.72, length, 0.2], armour, { taper: [0.58, 0.8], lean: [0, 0.1] }),
    pair(block([0.33, 0, 0.02], [0.1, length, 0.4], armour, { taper: 0.75, lean: [-0.14, 0.04] })),
  );
}

function tail(hips: number, { girth }: Build, skin: string): Part {
  return chain(
    [0.12 * girth, 0],
    skin,
    [0, hips, -0.08],
    [0, hips * 0.5, -0.36],
    [0.16, 0.14, -0.52],
    [0.4, 0.2, -0.48],
  );
}

export function figure(recipe: Figure, livery: Livery): Sculpt {
  const [build, stance] = [BUILDS[recipe.build], STANCES[recipe.stance]];
  const outfit = OUTFITS[recipe.outfit](livery, SKINS[recipe.skin]);
  const grip = gripOn(recipe.holds, livery);
  const hips = build.hips * stance.crouch;
  const person = jointed(
    'hips',
    [
      [0, hips, 0],
      [0, build.hips, 0],
    ],
    outfit.gown
      ? jointed('tail', [[0, hips, 0]], place({ scale: [build.torso[0], hips, build.torso[2]] }, outfit.gown))
      : [stance.right, stance.left].map((each) => leg(each, hips, build, outfit)),
    recipe.tail && tail(hips, build, SKINS[recipe.skin]),
    recipe.coat && coatTails(hips, build, livery),
    place({ at: [0, hips, 0], turn: [stance.lean, 0, 0] }, upperBody(recipe, stance.lean, grip, outfit, livery)),
  );
  return {
    part: grip.standing
      ? [
          at(BESIDE_THE_WEAPON, person),
          jointed(
            'gun',
            [
              [0, 0, 0],
              [0, 0, 0.4],
            ],
            grip.standing,
          ),
        ]
      : person,
    // A kneeling figure makes up only half of what it loses, or it would be a giant beside its friends.
    height: reachedBy(person, build.height - (build.hips - hips) / 2),
  };
}

/** A figure astride a mount, measured from its hips. */
export function seatedFigure(recipe: Rider, livery: Livery): Sculpt {
  const build = BUILDS[recipe.build];
  const outfit = OUTFITS[recipe.outfit](livery, SKINS[recipe.skin]);
  return {
    part: [
      pair(leg(IN_THE_STIRRUP, 0, build, outfit)),
      upperBody(recipe, 0, gripOn(recipe.holds, livery), outfit, livery),
    ],
    height: build.height - build.hips,
  };
}
