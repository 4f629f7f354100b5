// Written by `python -m scripts.state_types` from edu_pyramid/web/play/types.py.

/**
 * @typedef {object} State
 * @property {string} installation
 * @property {string[]} players
 * @property {string} player
 * @property {Face | null} face
 * @property {string[]} traits
 * @property {string | null} session
 * @property {Signal | null} signal
 * @property {string} pass
 * @property {string} csrf
 * @property {Rules} rules
 * @property {string} language
 * @property {boolean} sound
 * @property {Access} access
 * @property {Picked} picked
 * @property {boolean | null} sheetOpen
 * @property {boolean | null} sheetPinned
 * @property {Record<number, Fading>} fading
 * @property {Allowance | null} allowance
 * @property {number | null} turnMs
 * @property {Companion[]} companions
 * @property {string | null} partner
 * @property {StoredGame[]} games
 * @property {Begun | null} begunLesson
 * @property {Record<string, number>} timesTaught
 * @property {string} day
 * @property {number} dayLeftMs
 * @property {Today} today
 * @property {Question[]} questions
 * @property {Question[]} laterQuestions
 * @property {Topic | null} lesson
 * @property {Quick} quick
 * @property {boolean} isFirstGame
 * @property {boolean} isGuarded
 * @property {Hand} hand
 * @property {Hand | null} askedHand
 * @property {Earnings} collection
 * @property {Collection} yesterday
 * @property {Record<string, number[]>} spots
 * @property {Badge[]} badges
 * @property {Stop[]} stops
 * @property {Stop} reached
 * @property {boolean} hasBareCards
 * @property {number[]} byHeart
 */
/** @typedef {{go: string, turnMs: number | null}} Detour */
/** @typedef {{name: string, avatar: string | null}} Face */
/** @typedef {{classroom: string | null, pupil: string | null, session: string | null, paused: boolean}} Signal */
/**
 * @typedef {object} Rules
 * @property {number} dealsInHand
 * @property {number} gamesADay
 * @property {number} longDayMs
 * @property {number} longestStepMs
 * @property {number} breakMs
 * @property {number} tensToLearn
 */
/**
 * @typedef {object} Access
 * @property {boolean} ignore_repeats
 * @property {boolean} hold
 * @property {number} switches
 * @property {number} scan_seconds
 * @property {boolean} untimed
 */
/** @typedef {{step: string, piles: number}} Picked */
/** @typedef {{stage: "frames" | "folded" | "closed", pairs: number[], frames: number[]}} Fading */
/** @typedef {{left: number, daily: number | null}} Allowance */
/**
 * @typedef {object} Companion
 * @property {string} key
 * @property {Face} face
 * @property {string} pass
 * @property {Allowance | null} allowance
 * @property {Earnings | null} collection
 */
/**
 * @typedef {object} StoredGame
 * @property {string[]} cards
 * @property {number} piles
 * @property {number} rows
 * @property {number} total
 * @property {string} level
 * @property {string | null} step
 * @property {string} id
 * @property {string | null} token
 * @property {string | null} code
 * @property {number[]} frames
 * @property {GameEvent[]} events
 * @property {number} score
 * @property {boolean} over
 * @property {number | null} par
 * @property {number | null} usual
 * @property {string | null} companion
 */
/** @typedef {{id: string, total: number, low: number, answers: Answer[]}} Begun */
/** @typedef {{finished: string[], ms: Record<string, number>}} Today */
/** @typedef {{total: number, given: number, minus: boolean, sum: boolean}} Question */
/** @typedef {{total: number, low: number}} Topic */
/** @typedef {{total: number, fluent: number[], practise: number[]}} Quick */
/** @typedef {{deals: DealInHand[], dealtFor: string, isShared: boolean}} Hand */
/** @typedef {{finds: number, extras: number, gems: number, hasClearedToday: boolean}} Earnings */
/** @typedef {{finds: number, extras: number, gems: number}} Collection */
/** @typedef {{low: number, high: number, level: number}} Badge */
/** @typedef {{key: string, rows: number, total: number, level: string, name: string, number: number}} Stop */
/**
 * @typedef {object} GameEvent
 * @property {number} ms
 * @property {string} [move]
 * @property {string} [wrong]
 * @property {boolean} [sheet]
 * @property {number[]} [frames]
 * @property {number} [hint]
 * @property {boolean} [undo]
 * @property {boolean} [finish]
 * @property {boolean} [guided]
 * @property {string[]} [cards]
 * @property {number[]} [pairs]
 */
/**
 * @typedef {object} Answer
 * @property {number} given
 * @property {number} answer
 * @property {number} ms
 * @property {boolean} [minus]
 * @property {boolean} [sum]
 * @property {boolean} [helped]
 */
/**
 * @typedef {object} DealInHand
 * @property {string[]} cards
 * @property {number} piles
 * @property {number} rows
 * @property {number} total
 * @property {string} level
 * @property {string | null} step
 */

export {};
