/**
 * One seat's view, as edu_pyramid/web/bluff/api.py sends it.
 *
 * @typedef {{name: string, avatar: string, robot: boolean, away: boolean}} Player
 *
 * @typedef {object} Outcome
 * @property {"accept" | "show" | "again" | "recite"} kind
 * @property {number} seat
 * @property {number} taker
 * @property {number} pebbles
 * @property {number} target
 * @property {string} flipped
 * @property {string[]} shown
 * @property {number[]} named
 * @property {boolean} matched
 *
 * @typedef {object} View
 * @property {{make_ten: boolean, open_hands: boolean}} house
 * @property {number | null} seat
 * @property {"look" | "claim" | "answer" | "show" | "again" | "recital" | "over"} phase
 * @property {number} turn
 * @property {number} count
 * @property {number} settled
 * @property {boolean} host
 * @property {boolean} invited a friend from this finished table has begun the next game
 * @property {boolean} inClass
 * @property {boolean} ended its class's session has ended
 * @property {number} guidedCards how many cards the guided opening has, or 0 in any other game
 * @property {{kind: string, target?: number, place?: number} | null} guide what a first game shows this seat to do
 * @property {number[]} waiting
 * @property {string[]} flipped
 * @property {number} worth
 * @property {number[]} pebbles
 * @property {{seat: number, target: number}[]} claims
 * @property {Outcome[]} outcomes
 * @property {number[]} winners
 * @property {(string | null)[]} hand
 * @property {number[]} targets
 * @property {Player[]} players
 *
 * A choice that is half made.
 * @typedef {{claiming?: boolean, target?: number, ranks?: number[]}} Draft
 */

export {};
