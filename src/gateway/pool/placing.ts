// Which waiting job a worker takes next.

export interface Placed {
  member: { id: string };
  /** Work that grows with the size of a home or a file. */
  isLong: boolean;
}

export interface Waiting extends Placed {
  sinceMs: number;
  /** How many later jobs have gone first because their home was open in the free worker. */
  overtaken: number;
}

/** What a worker has in hand. */
export interface Load {
  jobs: ReadonlyMap<number, Placed>;
  importing: readonly string[];
  keeping: readonly string[];
  isWaiting: boolean;
}

export interface Scene<Job extends Waiting> {
  queue: readonly Job[];
  workers: readonly Load[];
  /** By member. */
  openIn: ReadonlyMap<string, { worker: Load }>;
  mostWorkers: number;
  nowMs: number;
}

/** Opening a home elsewhere costs about as much as a call, so a job waits this much longer for its own worker. */
const MOST_OVERTAKEN = 4;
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

/** With `mayMove`, also a job whose home is open in another worker. It counts the overtaking that its choice causes. */
export function nextJob<Job extends Waiting>(worker: Load, scene: Scene<Job>, mayMove: boolean): Job | undefined {
  const allowed = allowedOn(worker, scene);
  const isDue = ({ member, overtaken }: Job): boolean => {
    const own = scene.openIn.get(member.id)?.worker;
    return !own || own === worker || hasLongWork(own) || overtaken >= MOST_OVERTAKEN;
  };
  const job = allowed.find(isDue) ?? (mayMove ? allowed[0] : undefined);
  if (job) for (const earlier of allowed.slice(0, allowed.indexOf(job))) earlier.overtaken += 1;
  return job;
}
