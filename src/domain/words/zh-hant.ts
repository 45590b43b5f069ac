import type { SharedWords } from "./en.ts";

export const zhHant: SharedWords = {
  health: {
    emergency: "停止所有訓練與比賽。即使症狀已消失，今天也必須緊急就醫；若症狀正在發生或再次出現，請撥打急救電話。",
    today: "停止所有訓練。今天就需要看醫師。",
    before_running: "經醫療人員檢查前不要訓練。請立即預約看診。",
    fever: "在未服藥的情況下症狀消失滿一天後，才能恢復訓練。若有胸痛、呼吸困難或心悸，請緊急就醫。",
    noRunning: "遵照醫囑，不要跑步。",
    stopForPain: "不要跑步。只有在不痛時才做交叉訓練；幾天內沒有緩解就請就醫。",
    withinLimits: "只做輕鬆跑，並遵守醫囑的限制。",
    headCold: (minutes) => `最多輕鬆運動${minutes}分鐘；若發燒或有頸部以下的症狀，就完全休息。`,
    easyForPain: "跑輕鬆、跑短一點，不練速度也不跑坡。疼痛加劇或影響跑姿就停下。",
    noRedFlag: "目前沒有危險徵兆的紀錄。一旦出現，請停止並就醫。",
    carryOn: "可以繼續；若疼痛加劇、影響跑姿或隔天早上更痛，就要停止。",
    visit: (advice) => `${advice}建議就醫檢查。`,
  },
  step: {
    warmup: "熱身",
    cooldown: "緩和",
    rest: "休息",
    recovery: "恢復",
    untilLap: "直到按下計圈鍵",
    reps: (count) => `${count}下`,
    hrUnder: (bpm) => `心率低於${bpm}`,
    hrRange: (range) => `心率${range}`,
  },
  device: { exercise: "動作：", beforeLap: "約", afterLap: "後按計圈鍵" },
  steps: (steps) => `步驟：${steps}`,
  cycleFrom: (day) => `${day}起的28天週期`,
  ownPlanFrom: (day) => `${day}起的自訂課表`,
};
