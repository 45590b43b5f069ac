import type { SharedWords } from "./en.ts";

export const zhHans: SharedWords = {
  health: {
    emergency: "停止所有训练和比赛。即使症状已消失，今天也必须紧急就医；如果症状正在发生或再次出现，请拨打急救电话。",
    today: "停止所有训练。今天就需要看医生。",
    before_running: "经医生检查前不要训练。请立即预约就诊。",
    fever: "在未服药的情况下症状消失满一天后，才能恢复训练。如有胸痛、呼吸困难或心悸，请紧急就医。",
    noRunning: "遵照医嘱，不要跑步。",
    stopForPain: "不要跑步。只有在不痛时才做交叉训练；几天内没有缓解请就医。",
    withinLimits: "只做轻松跑，并遵守医嘱的限制。",
    headCold: (minutes) => `最多轻松运动${minutes}分钟；如有发烧或颈部以下的症状，就完全休息。`,
    easyForPain: "跑轻松、跑短一些，不练速度也不跑坡。疼痛加重或影响跑姿就停下。",
    noRedFlag: "目前没有危险信号的记录。一旦出现，请停止并就医。",
    carryOn: "可以继续；如果疼痛加重、影响跑姿或第二天早上更痛，就要停止。",
    visit: (advice) => `${advice}建议就医检查。`,
  },
  step: {
    warmup: "热身",
    cooldown: "放松",
    rest: "休息",
    recovery: "恢复",
    untilLap: "直到按下计圈键",
    reps: (count) => `${count}次`,
    hrUnder: (bpm) => `心率低于${bpm}`,
    hrRange: (range) => `心率${range}`,
  },
  device: { exercise: "动作：", beforeLap: "约", afterLap: "后按计圈键" },
  steps: (steps) => `步骤：${steps}`,
  cycleFrom: (day) => `${day}起的28天周期`,
  ownPlanFrom: (day) => `${day}起的自定计划`,
};
