import type { RunningWords } from "./en.ts";

export const ko: RunningWords = {
  templates: {
    easy: {
      title: "이지런",
      purpose: "회복하면서 유산소 기초를 다집니다. 더 느려도 괜찮습니다.",
      fallback: "절반만 달리거나 쉬세요.",
    },
    recovery: {
      title: "회복 조깅",
      purpose: "다리를 풀어 줍니다. 가장 느린 페이스로 달리세요.",
      fallback: "걷거나 쉬세요.",
    },
    strides: {
      title: "이지런과 질주",
      purpose: "부담 없이 다리의 속도감을 유지합니다. 힘을 빼고 부드럽고 빠르게 달리세요.",
      fallback: "질주는 생략하세요.",
    },
    "medium-long": {
      title: "미디엄 롱런",
      purpose: "장거리주 외에 지구력 자극을 한 번 더 줍니다.",
      fallback: "평소의 이지런으로 바꾸세요.",
    },
    shakeout: {
      title: "몸풀기 조깅",
      purpose: "다리와 긴장을 풀어 줍니다. 너무 짧다고 느껴져야 합니다.",
      fallback: "쉬세요.",
    },
    return: {
      title: "복귀 조깅",
      purpose: "쉬었던 힘줄과 뼈가 다시 적응할 시간을 줍니다. 더 달릴 수 있을 때 마치세요.",
      fallback: "중간중간 걷고, 아픈 곳이 있으면 멈추세요.",
    },
    "run-walk": {
      title: "걷고 달리기",
      purpose: "다리가 달리기에 익숙해지게 합니다. 걷는 속도와 비슷해도 좋으니 대화할 수 있을 만큼 천천히 달리세요.",
      fallback: "지난주 훈련을 반복하거나 걷기만 하세요. 한 주를 반복하는 것은 흔한 일입니다.",
    },
    "first-unbroken": {
      title: "쉬지 않고 달리기",
      purpose: "걷지 않고 30분을 달립니다. 생각보다 더 천천히 시작하세요.",
      fallback: "필요할 때마다 1분씩 걸으세요.",
    },
    long: {
      title: "장거리주",
      purpose: "지구력과 오래 버티는 다리를 만듭니다. 끝까지 대화할 수 있어야 합니다.",
      fallback: "4분의 1을 줄이고 중간중간 걸으세요. 나중에 보충하지 마세요.",
    },
    "progression-long": {
      title: "빌드업 장거리주",
      purpose: "후반에 페이스를 올려, 지친 다리로도 잘 달리는 연습을 합니다.",
      fallback: "후반도 편하게 달리세요.",
    },
    "marathon-long": {
      title: "마라톤 페이스 장거리주",
      purpose: "페이스, 신발, 아침 식사, 보급까지 대회를 미리 연습합니다.",
      fallback: "마라톤 페이스 구간을 절반으로 줄이거나 전부 편하게 달리세요.",
    },
    hills: {
      title: "언덕 반복주",
      purpose: "적은 충격으로 근력과 자세를 기릅니다. 완만한 언덕을 상체를 세워 오르고 조깅으로 내려오세요.",
      fallback: "절반만 하세요. 종아리나 아킬레스건이 아프면 평지에서 편하게 달리세요.",
    },
    fartlek: {
      title: "파틀렉",
      purpose: "빠른 달리기에 부드럽게 적응합니다. 여유를 충분히 남기고 마치세요.",
      fallback: "워밍업 때 몸이 좋지 않으면 같은 시간을 편하게 달리세요.",
    },
    cruise: {
      title: "크루즈 인터벌",
      purpose: "한 시간 동안 유지할 수 있는 페이스를 높입니다. 마지막도 처음처럼 여유 있게 달리세요.",
      fallback: "속도를 늦추기보다 마지막 두 번을 빼세요. 워밍업 때 몸이 좋지 않으면 편하게 달리세요.",
    },
    "long-threshold": {
      title: "긴 역치 반복주",
      purpose: "역치 강도로 버틸 수 있는 시간을 늘립니다.",
      fallback: "마지막 한 번을 빼세요. 워밍업 때 몸이 좋지 않으면 편하게 달리세요.",
    },
    tempo: {
      title: "템포런",
      purpose: "쉬지 않고 역치 강도로 달리며 다리와 집중력을 함께 기릅니다.",
      fallback: "2분 조깅을 넣어 둘로 나누거나 편하게 달리세요.",
    },
    intervals: {
      title: "인터벌",
      purpose: "유산소 파워를 높여 대회 페이스를 더 편하게 만듭니다. 전력이 아니라 고르게 달리세요.",
      fallback: "속도를 늦추기보다 마지막 두 번을 빼세요. 워밍업 때 몸이 좋지 않으면 편하게 달리세요.",
    },
    repetitions: {
      title: "레피티션",
      purpose: "스피드와 러닝 효율을 기릅니다. 충분히 회복해서 매번 좋은 자세로 달리세요.",
      fallback: "질주 여섯 번으로 바꾸세요.",
    },
    "race-pace": {
      title: "대회 페이스 반복주",
      purpose: "대회 페이스를 몸에 익힙니다. 정확히 지키세요. 더 빠르면 엉뚱한 감각이 남습니다.",
      fallback: "마지막 한 번을 빼세요. 워밍업 때 몸이 좋지 않으면 편하게 달리세요.",
    },
    "marathon-pace": {
      title: "마라톤 페이스주",
      purpose: "덜 지친 다리로 대회 리듬을 익힙니다.",
      fallback: "워밍업 때 몸이 좋지 않으면 같은 시간을 편하게 달리세요.",
    },
    "sub-threshold": {
      title: "서브 역치 반복주",
      purpose: "적은 부담으로 역치 바로 아래에서 오래 달립니다. 상한을 넘지 말고, 두 번 더 할 여유를 남기세요.",
      fallback: "강도가 조절될 때까지 늦추거나 3분의 1을 빼세요.",
    },
    "incline-threshold": {
      title: "경사 역치주",
      purpose:
        "충격을 줄인 역치 훈련입니다. 상한을 넘지 않는 트레드밀 속도를 찾아 유지하세요. 페이스는 의미가 없습니다.",
      fallback: "경사가 아니라 속도를 낮추세요. 종아리나 아킬레스건이 아프면 경사 없이 달리세요.",
    },
    club: {
      title: "클럽 훈련",
      purpose: "정기 훈련입니다. 한 주가 이 훈련을 중심으로 짜여 있습니다.",
      fallback: "더 느린 그룹에서 달리거나 편하게 달리세요.",
    },
    double: {
      title: "두 번째 러닝",
      purpose: "첫 러닝 후 최소 다섯 시간 뒤에 편하게 거리를 채웁니다.",
      fallback: "생략하세요.",
    },
    sharpener: {
      title: "자극주",
      purpose: "훈련량을 줄이는 동안 감각을 유지합니다. 아쉬울 만큼만 하세요.",
      fallback: "이지런에 질주 네 번을 더하세요.",
    },
    test: {
      title: "5km 테스트",
      purpose: "체력을 측정해 페이스를 정합니다. 평탄한 코스에서 고르게 달리고, 5km를 대회로 기록하세요.",
      fallback: "몸이 가볍고 선선한 날로 옮기세요.",
    },
    race: { title: "대회", purpose: "목표 평균보다 조금 느리게 출발하고, 훈련에서 써 보지 않은 것은 쓰지 마세요." },
  },
  zones: { E: "이지", M: "마라톤", T: "역치", I: "인터벌", R: "레피티션" },
  efforts: {
    E: "편안하게, 문장으로 대화할 수 있는 정도",
    M: "꾸준하게, 짧은 문장으로 말할 수 있는 정도",
    T: "힘들지만 견딜 만하게, 몇 마디만 할 수 있는 정도",
    I: "힘들게, 10~15분짜리 대회 정도",
    R: "빠르고 부드럽게, 전력 질주는 아님",
    race: "그 대회에서 끝까지 유지할 수 있는 강도",
  },
  cues: { E: "편하게", M: "마라톤 강도", T: "역치", I: "강하게", R: "빠르고 부드럽게", race: "대회 페이스" },
  card: {
    run: "러닝",
    threshold: "역치 훈련",
    timed: (distance, time) => `${distance} ${time}`,
    raceFuel: "처음 30분부터 연습한 대로 탄수화물을 섭취하고, 목이 마를 때 마시세요.",
    rehearseFuel: (low, high) =>
      `처음 30분부터 시간당 탄수화물 ${low}~${high}g 섭취를 연습하고, 목이 마를 때 마시세요.`,
  },
  fitness: {
    none: "대회나 고강도 기록이 없어 체감 강도로 훈련합니다. 최근 대회 기록이나 5km 테스트가 있으면 페이스를 정할 수 있습니다.",
    dated: (result, day) => `${result}, ${day}`,
    fromRace: (score, result, more) => `VDOT ${score}, 대회 기록 기준: ${result}${more}.`,
    fromTraining: (score, result, more) => `VDOT ${score}, 훈련 기록으로 본 최소치: ${result}${more}.`,
    heldBack: ", 지난 대회 기록에서 조금씩만 올림",
    beforeBreak: (score) => `, 쉬기 전에는 ${score}`,
  },
  notes: {
    marathonForVolume: (weekly, time, pace) =>
      `마라톤 페이스와 기록은 주간 ${weekly} 훈련량을 반영했습니다. 충분히 훈련하면 이 체력으로 ${time}(${pace})까지 가능합니다.`,
    marathonAssumed: "마라톤 페이스와 기록은 충분한 마라톤 훈련을 전제로 합니다. 대부분은 5~10% 더 느립니다.",
    oldEvidence: (weeks) => `기준 기록이 ${weeks}주 전 것입니다. 대회나 5km 테스트로 갱신할 수 있습니다.`,
    talkTest: "이 수준에서는 이지 페이스보다 대화 가능 여부가 우선이며, 중간에 걸어도 괜찮습니다.",
  },
  lactate: {
    LT1: "이지 강도의 상한: 쉬운 날에는 이보다 충분히 낮게",
    LT2: "역치: 반복주의 상한",
    repetitions: (minutes) => `${minutes}분 반복주`,
  },
  heartRate: {
    under: (bpm) => `${bpm} bpm 미만`,
    over: (bpm) => `${bpm} bpm 이상`,
    threshold: (bpm) => `역치 심박수 ${bpm} bpm(직접 입력)`,
    maximum: (bpm, basis) => `최대 심박수 ${bpm} bpm(${basis})`,
    reserve: (bpm, maximum) => `여유 심박수 기준: 안정 시 ${bpm} bpm, ${maximum}`,
    withLt1: (anchor, bpm) => `${anchor}, LT1 ${bpm} bpm(직접 입력)`,
  },
  bases: {
    stated: "직접 입력",
    observed: "이틀에 걸쳐 관측된 최고치로, 실제는 더 높을 수 있음",
    age: "나이 공식으로 계산, 10 bpm 정도 오차가 흔함",
    estimated: "추정치",
  },
  test: { name: "5km 테스트", measure: (name, day) => `${day} ${name}` },
  types: {
    recovery: "회복 조깅",
    easy: "이지런",
    steady: "지속주",
    "run/walk": "걷고 달리기",
    progression: "빌드업주",
    long: "장거리주",
    "progression long": "빌드업 장거리주",
    "marathon-pace tempo": "마라톤 페이스주",
    "threshold tempo": "템포런",
    "threshold intervals": "역치 인터벌",
    "faster intervals": "고강도 인터벌",
    "incline threshold": "경사 역치주",
    race: "대회",
  },
  aims: {
    "run-walk": {
      improve: "달리는 시간",
      maintain: "통증 없는 다리",
      measure: "매번 대화 가능한 강도로 마치고 다음 날 아침 통증이 없는지",
    },
    return: {
      improve: "달리기 적응력",
      maintain: "통증 없는 다리",
      measure: "달리는 중과 다음 날 아침에 통증이 없는지",
    },
    break: { improve: "치유와 휴식", maintain: "인내심", measure: "일상생활에서 증상이 없는지" },
    base: {
      improve: "유산소 지구력",
      maintain: "다리의 속도감",
      measure: "매주 같은 쉬운 코스에서의 페이스와 심박수 또는 느낌",
    },
    build: { improve: "역치", maintain: "지구력", measure: "역치 강도 시간이 늘고 마지막 반복도 처음처럼 고른지" },
    speed: { improve: "스피드", maintain: "지구력", measure: "역치 강도 시간이 늘고 마지막 반복도 처음처럼 고른지" },
    peak: {
      improve: "대회 페이스 지구력",
      maintain: "역치",
      measure: "대회 페이스 훈련을 여유 있게 제 페이스로 마치는지",
    },
    taper: { improve: "가벼운 몸 상태", maintain: "대회 리듬", measure: "대회가 다가올수록 이지런이 더 편해지는지" },
    recovery: { improve: "회복", maintain: "달리는 습관", measure: "다리와 수면이 평소대로 돌아왔는지" },
  },
};
