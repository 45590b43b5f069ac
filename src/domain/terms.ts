import type { SportName } from "./activity.ts";
import type { Catalogue } from "./language.ts";

/** The few words that a `Format` carries. They load with the tool list, so sentences belong in `words/`. */
export interface Terms {
  races: Record<"mile" | "half" | "marathon", string>;
  /** After the figure in `10K`. */
  raceKm: string;
  sports: Record<SportName, string>;
  /** Letters and spaces only, as every cue must be. */
  cues: Record<"jog" | "walk" | "stand", string>;
  /** Stands in for an exercise whose name is kept private. */
  ownExercise: string;
  incline(percent: string): string;
}

export const TERMS: Catalogue<Terms> = {
  en: {
    races: { mile: "mile", half: "half marathon", marathon: "marathon" },
    raceKm: "K",
    sports: {
      running: "Running",
      strength: "Strength",
      cycling: "Cycling",
      swimming: "Swimming",
      walking: "Walking",
      hiking: "Hiking",
      other: "Other",
    },
    cues: { jog: "Jog", walk: "Walk", stand: "Stand" },
    ownExercise: "own exercise",
    incline: (percent) => `${percent}% incline`,
  },
  fr: {
    races: { mile: "mile", half: "semi-marathon", marathon: "marathon" },
    raceKm: " km",
    sports: {
      running: "Course à pied",
      strength: "Renforcement",
      cycling: "Vélo",
      swimming: "Natation",
      walking: "Marche",
      hiking: "Randonnée",
      other: "Autre",
    },
    cues: { jog: "Trot", walk: "Marche", stand: "Repos sur place" },
    ownExercise: "exercice personnel",
    incline: (percent) => `pente ${percent} %`,
  },
  ko: {
    races: { mile: "1마일", half: "하프 마라톤", marathon: "풀 마라톤" },
    raceKm: "km",
    sports: {
      running: "러닝",
      strength: "근력 운동",
      cycling: "사이클",
      swimming: "수영",
      walking: "걷기",
      hiking: "등산",
      other: "기타",
    },
    cues: { jog: "조깅", walk: "걷기", stand: "제자리 휴식" },
    ownExercise: "개인 운동",
    incline: (percent) => `경사 ${percent}%`,
  },
  ja: {
    races: { mile: "1マイル", half: "ハーフマラソン", marathon: "フルマラソン" },
    raceKm: "km",
    sports: {
      running: "ランニング",
      strength: "筋トレ",
      cycling: "サイクリング",
      swimming: "水泳",
      walking: "ウォーキング",
      hiking: "ハイキング",
      other: "その他",
    },
    cues: { jog: "ジョグ", walk: "ウォーク", stand: "その場で休息" },
    ownExercise: "自分の種目",
    incline: (percent) => `傾斜${percent}%`,
  },
  "zh-Hant": {
    races: { mile: "1英里", half: "半程馬拉松", marathon: "全程馬拉松" },
    raceKm: "公里",
    sports: {
      running: "跑步",
      strength: "肌力訓練",
      cycling: "自行車",
      swimming: "游泳",
      walking: "健走",
      hiking: "健行",
      other: "其他",
    },
    cues: { jog: "慢跑", walk: "走路", stand: "原地休息" },
    ownExercise: "自訂動作",
    incline: (percent) => `坡度${percent}%`,
  },
  "zh-Hans": {
    races: { mile: "1英里", half: "半程马拉松", marathon: "全程马拉松" },
    raceKm: "公里",
    sports: {
      running: "跑步",
      strength: "力量训练",
      cycling: "骑行",
      swimming: "游泳",
      walking: "健走",
      hiking: "徒步",
      other: "其他",
    },
    cues: { jog: "慢跑", walk: "步行", stand: "原地休息" },
    ownExercise: "自定动作",
    incline: (percent) => `坡度${percent}%`,
  },
};
