import type { SharedWords } from "./en.ts";

export const ja: SharedWords = {
  health: {
    emergency:
      "練習もレースもすべて中止してください。症状が治まっていても、今日中に救急受診が必要です。いま症状がある場合や再発した場合は、救急車を呼んでください。",
    today: "練習をすべて中止してください。今日中に医師の診察が必要です。",
    before_running: "医療機関で診てもらうまで練習は中止です。すぐに受診の予約をしてください。",
    fever:
      "薬なしで症状が消えてから丸1日たつまで、練習は休んでください。胸の痛み、息切れ、動悸があれば至急受診してください。",
    noRunning: "医療者の指示どおり、走らないでください。",
    stopForPain: "走らないでください。他の運動は痛みがない場合だけにし、数日で和らがなければ受診してください。",
    withinLimits: "医療者が示した範囲内で、イージーランだけにしてください。",
    headCold: (minutes) => `楽なペースで${minutes}分まで。発熱や首から下の症状があれば休んでください。`,
    easyForPain: "スピード練習や坂は避け、楽に短めに。痛みが増したりフォームが変わったりしたら中止してください。",
    noRedFlag: "危険な兆候の記録はありません。現れたら中止して受診してください。",
    carryOn: "続けて構いませんが、痛みが増す、フォームが変わる、翌朝悪化する場合は中止してください。",
    visit: (advice) => `${advice}一度受診することをおすすめします。`,
  },
  step: {
    warmup: "ウォームアップ",
    cooldown: "クールダウン",
    rest: "レスト",
    recovery: "リカバリー",
    untilLap: "ラップボタンを押すまで",
    reps: (count) => `${count}回`,
    hrUnder: (bpm) => `心拍数${bpm}未満`,
    hrRange: (range) => `心拍数${range}`,
  },
  device: { exercise: "種目：", beforeLap: "約", afterLap: "でラップボタン" },
  steps: (steps) => `ステップ：${steps}`,
  cycleFrom: (day) => `${day}からの28日サイクル`,
  ownPlanFrom: (day) => `${day}からの自作プラン`,
};
