// Which waiting job goes to which free worker.

export interface Placed {
  member: { id: string };
  /** Work that grows with the size of a home or a file. */
  isLong: boolean;
  /** When it came, and then when it started. */
  sinceMs: number;
}

export interface Waiting extends Placed {
  /** How many later jobs have gone first because their home was open in the free worker. */
  overtaken: number;
}

/** What a worker has in hand. */
export interface Load {
  jobs: ReadonlyMap<number, Placed>;
  /** By the ids of their members. */
  homes: ReadonlyMap<string, unknown>;
  importing: readonly string[];
  keeping: readonly string[];
  isWaiting: boolean;
}

export interface Scene<Job extends Waiting> {
  queue: readonly Job[];
  workers: readonly Load[];
  mostWorkers: number;
  nowMs: number;
}

/** A call costs about twice as much in a home that has just moved, so a job first lets this many pass. */
const MOST_OVERTAKEN = 6;
/** Above a check-in that opens its home on a shared core. A longer call may go on for seconds, and no worker should stand idle for it. */
const BRIEF_MS = 160;
/** Calls that share a worker also share its crash, so a job first waits this long for an empty one. */
const SHARE_AFTER_MS = 50;

export function membersAt({ jobs, importing }: Load): string[] {
  return [...importing, ...[...jobs.values()].map(({ member }) => member.id)];
}

function hasLongWork({ jobs, importing }: Load): boolean {
  return importing.length > 0 || [...jobs.values()].some(({ isLong }) => isLong);
}

/** The jobs that may start on this worker now, oldest first. */
function allowedOn<Job extends Waiting>(worker: Load, { queue, workers, mostWorkers, nowMs }: Scene<Job>): Job[] {
  const present = membersAt(worker);
  const elsewhere = workers.flatMap((other) => {
    if (other === worker) return [];
    // An import's report is only where it ran, which is worth a short wait.
    return [...membersAt(other), ...(hasLongWork(other) ? [] : other.keeping)];
  });
  const isLongHere = hasLongWork(worker);
  const hasRoomForLong = isLongHere || workers.filter(hasLongWork).length < Math.max(1, mostWorkers - 1);
  let isAnotherAhead = false;
  return queue.filter(({ member: { id }, isLong, sinceMs }) => {
    if (elsewhere.includes(id) && !present.includes(id)) return false;
    const isAlone = present.every((one) => one === id);
    if (isLong && !(isAlone && hasRoomForLong)) return false;
    // Or a member could keep a worker for good, by sending each call before the last has ended.
    if (present.includes(id)) return isLongHere || !isAnotherAhead;
    isAnotherAhead ||= !isLong;
    return isAlone || (worker.isWaiting && !isLongHere && nowMs - sinceMs >= SHARE_AFTER_MS);
  });
}

/** The oldest job that a free worker should take, if any. It counts the overtaking that its choice causes. */
export function nextPlacing<Job extends Waiting, Worker extends Load>(
  free: readonly Worker[],
  scene: Scene<Job>,
): { job: Job; worker: Worker } | undefined {
  const { queue, workers, mostWorkers, nowMs } = scene;
  const isHeldUp = (worker: Load): boolean =>
    hasLongWork(worker) || [...worker.jobs.values()].some(({ sinceMs }) => nowMs - sinceMs > BRIEF_MS);
  const offers = free.flatMap((worker) =>
    allowedOn(worker, scene).map((job, place, allowed) => {
      const own = workers.find(({ homes }) => homes.has(job.member.id));
      const isDue = !own || own === worker || hasLongWork(own) || job.overtaken >= MOST_OVERTAKEN;
      return { job, worker, isDue, isAtHome: own === worker, passed: allowed.slice(0, place) };
    }),
  );
  const [best] = offers.toSorted(
    (a, b) => +b.isDue - +a.isDue || queue.indexOf(a.job) - queue.indexOf(b.job) || +b.isAtHome - +a.isAtHome,
  );
  // There is one worker more than there are cores, and a job takes no core from those ahead of it.
  const soonFree = workers.filter((worker) => worker.jobs.size > 0 && !isHeldUp(worker));
  if (!best || (best.passed.length > 0 && soonFree.length >= Math.max(1, mostWorkers - 1))) return undefined;
  for (const job of best.passed) job.overtaken += 1;
  return best;
}
