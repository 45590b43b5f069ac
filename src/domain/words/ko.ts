import type { SharedWords } from "./en.ts";

export const ko: SharedWords = {
  health: {
    emergency:
      "모든 훈련과 대회를 중단하세요. 증상이 사라졌더라도 오늘 응급 진료를 받아야 합니다. 지금 증상이 있거나 다시 나타나면 응급 전화로 연락하세요.",
    today: "모든 훈련을 중단하세요. 오늘 의사의 진료를 받아야 합니다.",
    before_running: "의료진의 진찰을 받기 전에는 훈련하지 마세요. 지금 진료를 예약하세요.",
    fever:
      "약 없이 증상이 사라진 뒤 만 하루가 지날 때까지 훈련하지 마세요. 가슴 통증, 호흡 곤란, 두근거림이 있으면 응급 진료가 필요합니다.",
    noRunning: "의료진의 지시대로 달리지 마세요.",
    stopForPain: "달리지 마세요. 대체 운동은 통증이 없을 때만 하고, 며칠 안에 나아지지 않으면 진료를 받으세요.",
    withinLimits: "의료진이 정한 범위 안에서 가볍게만 달리세요.",
    headCold: (minutes) => `가볍게 최대 ${minutes}분까지만 하고, 열이 나거나 목 아래 증상이 있으면 쉬세요.`,
    easyForPain: "스피드 훈련과 언덕 없이 가볍고 짧게 달리세요. 통증이 심해지거나 자세가 달라지면 멈추세요.",
    noRedFlag: "기록된 위험 신호는 없습니다. 나타나면 멈추고 진료를 받으세요.",
    carryOn: "계속해도 되지만, 통증이 심해지거나 자세가 달라지거나 다음 날 아침 더 아프면 중단하세요.",
    visit: (advice) => `${advice} 진료를 받아 보는 것이 좋습니다.`,
  },
  step: {
    warmup: "워밍업",
    cooldown: "쿨다운",
    rest: "휴식",
    recovery: "회복",
    untilLap: "랩 버튼을 누를 때까지",
    reps: (count) => `${count}회`,
    hrUnder: (bpm) => `심박수 ${bpm} 미만`,
    hrRange: (range) => `심박수 ${range}`,
  },
  device: { exercise: "운동: ", beforeLap: "약 ", afterLap: " 후 랩 버튼 누르기" },
  steps: (steps) => `단계: ${steps}`,
  cycleFrom: (day) => `${day}부터 28일 주기`,
  ownPlanFrom: (day) => `${day}부터 나만의 계획`,
};
