import type { SportName } from "../../activity/activity.ts";
import { IN_RACE_ORDER } from "../../activity/sport-names.ts";
import { parseDurationS } from "../../measures/quantities.ts";
import type { Sport } from "../../ports/sport.ts";
import { LONGEST_TEXT } from "./length.ts";
import { sportNamedIn } from "./sport-words.ts";

// Cuts a text in several sports into one text for each, which that sport's own reader then takes.

export interface BrickLeg {
  sport: SportName;
  text: string;
  /** The stated time of the change from the leg before. */
  transitionS?: number;
}

export interface Brick {
  legs: BrickLeg[];
  /** False for sessions that only share a day, as "30min swim + 40min run" do. */
  isLinked: boolean;
  /** Set when the sports take turns. Each leg then holds all of its sport's rounds. */
  alternates?: true;
  assumptions: string[];
}

interface Piece {
  text: string;
  /** The separator before it. */
  link: string;
  sport?: SportName;
  isTransition: boolean;
}

/** The sports' plug-ins, for their own words. */
type Speakers = readonly Pick<Sport, "name" | "workouts">[];

const RACE_ORDER: readonly SportName[] = IN_RACE_ORDER;
const RUN = /\brun(?:ning)?\b/i;
const SEPARATOR =
  /,? *(?:(?:and )?then|followed by|(?:straight |directly )?into|(?:with|and|plus)(?: an?)?)\b|w\/|-?>|→|[+;&\n]|(?<!\d),|,(?!\d)|\/(?! ?(?:km|mi|h\b|\d+(?:m|y\w*)?\b(?! ?(?:min|h|k|'))))/giy;
const PARTS_LEGS = /[+;\n>→]|then|followed|into/i;
const SAYS_LINKED =
  /\bbrick\b|off[ -](?:the[ -])?bike|\br?otb\b|\bt[12]\b|\btransition\b|\binto\b|\b(?:immediately|(?:straight|right) after)\b/i;
const OFF_THE_BIKE =
  /\b(?:straight )?off[ -](?:the[ -])?bike\b|\br?otb\b|\b(?:transition |t-|brick )run\b|\bjog(?= (?:straight|right|immediately) after| off[ -])/gi;
const AT_ONCE =
  / ?\b(?:(?:straight|right|immediately) after(?:wards)?|immediately)\b(?! (?:an? |the )?(?:\d|bike|ride|swim))/gi;
/** "20min run after 2h ride" names its legs backwards. */
const BACKWARDS = /^([^,;+\n]+?) (?:(?:straight|right|immediately) )?(?:after|following) (?:an? |the )?([^,;+\n]+)$/i;
const INITIALS: Record<string, string> = { S: "swim", B: "bike", R: "run" };
/** A whole leg does not last seconds, so "0:30 run" is half an hour. */
const LEG_CLOCK = /^([a-z :]*)([0-3]):([0-5]\d)(?![\d:]| ?(?:\/|min|pace|per))(?!.*\d ?(?:x|min|k|mi))/i;
const TRANSITION = /^\(?(?:(?:quick|fast) )?(?:(\d.*?) )?(?:t[12]|transition)(?::? \(?(\d[^)]*)\)?)?\)?$/i;
const ROUNDS = /^(\d+) ?(?:[x×]|rounds? of) ?[([](.*)[)\]]$/is;
const HEADING = /^(?:(?:swim|bike|run)[/-](?:bike|run) )?brick(?: workout| session)?\b[\s:–-]*|\s*\(?\bbrick\)?$/gi;

function sportsIn(text: string, sports: Speakers): SportName[] {
  const found = text.split(/(?<=\p{L})(?!\p{L})/u).flatMap((words) => {
    const sport = RUN.test(words) ? "running" : sportNamedIn(words)?.sport;
    return RACE_ORDER.filter((one) => one === sport);
  });
  const byVenue = sports.flatMap(({ name, workouts }) => (workouts?.venueWords?.test(text) ? name : []));
  return [...new Set([...found, ...byVenue])];
}

function transitionS(text: string): number | undefined {
  const [, before, after] = TRANSITION.exec(text) ?? [];
  const time = before ?? after;
  return time === undefined ? undefined : parseDurationS(time.replace(/(?<=\d)m$/, "min"));
}

/** The text between the separators that are outside brackets. */
function piecesOf(text: string, sports: Speakers): Piece[] {
  const pieces: Piece[] = [];
  let [from, depth, link] = [0, 0, ""];
  const cut = (to: number): void => {
    const words = text.slice(from, to).trim();
    const isTransition =
      TRANSITION.test(words) && (!/\d/.test(words.replace(/t[12]/i, "")) || Boolean(transitionS(words)));
    if (words) pieces.push({ text: text.slice(from, to), link, sport: sportsIn(words, sports)[0], isTransition });
    link = words ? "" : link;
  };
  for (let at = 0; at < text.length; at++) {
    if ("([".includes(text.charAt(at))) depth++;
    if (")]".includes(text.charAt(at))) depth--;
    SEPARATOR.lastIndex = at;
    const [separator] = (depth === 0 && SEPARATOR.exec(text)) || [];
    if (!separator || (/^\p{L}/u.test(separator) && /\p{L}/u.test(text.charAt(at - 1)))) continue;
    cut(at);
    link += separator;
    from = at + separator.length;
    at = from - 1;
  }
  cut(text.length);
  return pieces;
}

/** A piece that names no sport stays with the leg before it, up to a transition or the last "+" or "then". */
function legsOf(pieces: readonly Piece[]): BrickLeg[] {
  const legs: BrickLeg[] = [];
  const written = (some: readonly Piece[]): string => some.map(({ link, text }) => link + text).join("");
  let waiting: Piece[] = [];
  for (const piece of pieces) {
    waiting.push(piece);
    const last = legs.at(-1);
    if (!piece.sport) continue;
    if (last?.sport === piece.sport) last.text += written(waiting);
    else {
      const change = waiting.findIndex(({ isTransition }) => isTransition);
      const parted = waiting.findLastIndex(({ link }) => PARTS_LEGS.test(link));
      const at = !last ? 0 : change >= 0 ? change : parted >= 0 ? parted : waiting.length - 1;
      if (last) last.text += written(waiting.slice(0, at));
      const own = waiting.slice(last && change >= 0 ? at + 1 : at);
      const text = written(own).slice(own[0]?.link.length);
      legs.push({ sport: piece.sport, text, transitionS: last && transitionS(waiting[change]?.text.trim() ?? "") });
    }
    waiting = [];
  }
  const last = legs.at(-1);
  if (last) last.text += written(waiting);
  return legs.map((leg) => ({ ...leg, text: leg.text.trim().replace(/^run(?:ning)?:? +(?=\d)/i, "") }));
}

/** "3x(10min bike, 5min run)" as a set for each sport. The ride holds the transitions, as it does in any brick. */
function roundsOf(piece: Piece, sports: Speakers): Piece[] {
  const [, count, inner = ""] = ROUNDS.exec(piece.text.trim()) ?? [];
  const pieces = piecesOf(inner, sports);
  if (new Set(pieces.flatMap(({ sport }) => sport ?? [])).size < 2) return [piece];
  const isEnd = pieces.at(-1)?.isTransition === true;
  const legs = legsOf(isEnd ? pieces.slice(0, -1) : pieces);
  const changesS = [...legs.map((leg) => leg.transitionS), isEnd && transitionS(pieces.at(-1)?.text.trim() ?? "")];
  const holder = legs.find(({ sport }) => sport === "cycling") ?? legs[0];
  const role = holder?.sport === "cycling" ? "transition" : "rest";
  const changes = changesS.flatMap((seconds) => (seconds ? `, ${seconds}s ${role}` : [])).join("");
  return legs.map((leg, at) => ({
    text: `${count}x(${leg.text}${leg === holder ? changes : ""})`,
    link: at === 0 ? piece.link : "+",
    sport: leg.sport,
    isTransition: false,
  }));
}

/** Undefined for a text in one sport, and for a choice between sports. */
export function brickIn(written: string, sports: Speakers): Brick | undefined {
  if (written.length > LONGEST_TEXT || /\sor\s/i.test(written)) return undefined;
  const assumptions: string[] = [];
  const text = written
    .trim()
    .replace(OFF_THE_BIKE, "run")
    .replace(HEADING, "")
    .replace(AT_ONCE, "")
    .replace(/^[SB]:? \d.*/s, (legs) =>
      // In a set, "R 5min" is its rest.
      /\d ?[x×]/.test(legs)
        ? legs
        : legs.replace(/(?<=^|[/+,] ?)[SBR](?=:? \d)/g, (initial) => INITIALS[initial] ?? initial),
    )
    .replace(BACKWARDS, (whole, later, earlier) =>
      sportsIn(later, sports).length === 1 && sportsIn(earlier, sports).length === 1 ? `${earlier} + ${later}` : whole,
    )
    .replace(/^(\d{2,3}) ?[/+] ?(\d{1,2})(?: ?min)?$/, (whole, ride, run) => {
      if (!SAYS_LINKED.test(written)) return whole;
      assumptions.push(`"${whole}" is read as minutes of riding and then of running.`);
      return `${ride}min bike + ${run}min run`;
    });
  if (sportsIn(text, sports).length < 2) return undefined;
  const given = piecesOf(text, sports);
  const pieces = given.flatMap((piece) => roundsOf(piece, sports));
  if (pieces.some((piece) => sportsIn(piece.text, sports).length > 1)) return undefined;
  const legs = legsOf(pieces).map((leg) => ({
    ...leg,
    text: leg.text.replace(LEG_CLOCK, (_, words, hours, minutes) => {
      assumptions.push(`"${hours}:${minutes}" is read as hours and minutes.`);
      return `${words}${60 * Number(hours) + Number(minutes)}min`;
    }),
  }));
  const alternates = pieces.length > given.length;
  const order = legs.map(({ sport }) => RACE_ORDER.indexOf(sport));
  const isLinked = alternates || SAYS_LINKED.test(written) || /01|12/.test(order.join(""));
  return { legs, isLinked, ...(alternates && { alternates }), assumptions };
}
