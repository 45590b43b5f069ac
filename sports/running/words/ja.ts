import type { RunningWords } from "./en.ts";

export const ja: RunningWords = {
  templates: {
    easy: {
      title: "イージーラン",
      purpose: "回復しながら有酸素の土台を作ります。遅すぎて困ることはありません。",
      fallback: "半分にするか、休みましょう。",
    },
    recovery: {
      title: "リカバリージョグ",
      purpose: "脚をほぐします。いちばん遅いペースで。",
      fallback: "歩くか、休みましょう。",
    },
    strides: {
      title: "イージーランと流し",
      purpose: "負担をかけずに脚のキレを保ちます。力まず、滑らかに速く。",
      fallback: "流しを省きましょう。",
    },
    "medium-long": {
      title: "ミディアムロング走",
      purpose: "ロング走だけに頼らず、持久力にもう一度刺激を入れます。",
      fallback: "普段のイージーランにしましょう。",
    },
    shakeout: {
      title: "調整ジョグ",
      purpose: "脚と気持ちを落ち着かせます。物足りないくらいが適量です。",
      fallback: "休みましょう。",
    },
    return: {
      title: "復帰ジョグ",
      purpose: "休養明けの腱と骨を慣らします。まだ走れると感じるうちに終えましょう。",
      fallback: "途中で歩きを入れ、痛みが出たらやめましょう。",
    },
    "run-walk": {
      title: "ラン＆ウォーク",
      purpose: "走ることに脚を慣らします。歩くのと大差なくても、会話できる速さで。",
      fallback: "先週の内容を繰り返すか、歩くだけにしましょう。同じ週の繰り返しは普通のことです。",
    },
    "first-unbroken": {
      title: "連続ラン",
      purpose: "歩かずに30分走ります。遅すぎると思うくらいで入りましょう。",
      fallback: "必要なときはいつでも1分歩きましょう。",
    },
    long: {
      title: "ロング走",
      purpose: "持久力と丈夫な脚を作ります。最後まで会話できるペースで。",
      fallback: "4分の1短くし、歩きを入れましょう。後日の埋め合わせは不要です。",
    },
    "progression-long": {
      title: "ビルドアップ・ロング走",
      purpose: "終盤にペースを上げ、疲れた脚でもしっかり走る練習です。",
      fallback: "終盤も楽に走りましょう。",
    },
    "marathon-long": {
      title: "マラソンペース・ロング走",
      purpose: "ペース、シューズ、朝食、補給まで、本番の予行演習です。",
      fallback: "マラソンペースの区間を半分にするか、すべて楽に走りましょう。",
    },
    hills: {
      title: "坂道リピート",
      purpose: "少ない衝撃で筋力とフォームを鍛えます。ほどよい坂を背すじを伸ばして上り、ジョグで下ります。",
      fallback: "本数を半分に。ふくらはぎやアキレス腱が痛むときは、平地を楽に走りましょう。",
    },
    fartlek: {
      title: "ファルトレク",
      purpose: "速い走りに無理なく慣れます。十分に余裕を残して終えましょう。",
      fallback: "アップで調子が悪ければ、同じ時間を楽に走りましょう。",
    },
    cruise: {
      title: "クルーズインターバル",
      purpose: "1時間保てるペースを引き上げます。最後の1本も最初と同じ余裕で。",
      fallback: "ペースを落とすより最後の2本を省きましょう。アップで調子が悪ければ楽に走ります。",
    },
    "long-threshold": {
      title: "ロング閾値インターバル",
      purpose: "閾値で走り続けられる時間を延ばします。",
      fallback: "最後の1本を省きましょう。アップで調子が悪ければ楽に走ります。",
    },
    tempo: {
      title: "テンポ走",
      purpose: "休まず閾値で走り、脚と集中力を鍛えます。",
      fallback: "2分のジョグを挟んで二つに分けるか、楽に走りましょう。",
    },
    intervals: {
      title: "インターバル走",
      purpose: "有酸素パワーを高め、レースペースを楽にします。全力ではなく、イーブンで。",
      fallback: "ペースを落とすより最後の2本を省きましょう。アップで調子が悪ければ楽に走ります。",
    },
    repetitions: {
      title: "レペティション",
      purpose: "スピードと走りの効率を磨きます。十分に回復し、毎回よいフォームで。",
      fallback: "流し6本に替えましょう。",
    },
    "race-pace": {
      title: "レースペース・インターバル",
      purpose: "レースペースを体に覚えさせます。設定どおりに。速すぎると違う感覚が身につきます。",
      fallback: "最後の1本を省きましょう。アップで調子が悪ければ楽に走ります。",
    },
    "marathon-pace": {
      title: "マラソンペース走",
      purpose: "疲れの少ない脚で本番のリズムを身につけます。",
      fallback: "アップで調子が悪ければ、同じ時間を楽に走りましょう。",
    },
    "sub-threshold": {
      title: "サブ閾値インターバル",
      purpose: "少ない負担で、閾値のすぐ下を長く走ります。上限を超えず、あと2本できる余裕を残しましょう。",
      fallback: "余裕が戻るまでペースを落とすか、本数を3分の1減らしましょう。",
    },
    "incline-threshold": {
      title: "傾斜閾値走",
      purpose: "着地衝撃を抑えた閾値練習です。上限を超えないベルト速度を見つけて保ちます。ペースは気にしません。",
      fallback: "傾斜ではなく速度を下げましょう。ふくらはぎやアキレス腱が痛むときは傾斜なしで。",
    },
    club: {
      title: "クラブ練習",
      purpose: "いつもの練習会です。1週間はこれを軸に組んであります。",
      fallback: "楽なグループに入るか、イージーランにしましょう。",
    },
    double: { title: "2部練習", purpose: "1回目から5時間以上あけて、楽に距離を積みます。", fallback: "省きましょう。" },
    sharpener: {
      title: "刺激走",
      purpose: "練習量を落とす間もキレを保ちます。もっと走りたいところで終えましょう。",
      fallback: "イージーランと流し4本にしましょう。",
    },
    test: {
      title: "5kmタイムトライアル",
      purpose: "走力を測り、ペースを決めます。平坦なコースをイーブンで走り、5kmをレースとして記録しましょう。",
      fallback: "疲れがなく涼しい日に移しましょう。",
    },
    race: {
      title: "レース",
      purpose: "目標の平均ペースより少し遅く入り、練習で試していないものは使わないようにしましょう。",
    },
  },
  zones: { E: "イージー", M: "マラソン", T: "閾値", I: "インターバル", R: "レペティション" },
  efforts: {
    E: "楽に、普通に会話できる強さ",
    M: "一定に、短い会話ならできる強さ",
    T: "ややきつく、数語なら話せる強さ",
    I: "きつく、10〜15分のレースと同じ強さ",
    R: "速くリラックスして、全力疾走はしない",
    race: "そのレースで最後まで保てる強さ",
  },
  cues: { E: "イージー", M: "マラソン強度", T: "閾値", I: "ハード", R: "速くリラックス", race: "レースペース" },
  card: {
    run: "ランニング",
    threshold: "閾値走",
    timed: (distance, time) => `${distance}を${time}`,
    raceFuel: "最初の30分から練習どおりに糖質をとり、のどの渇きに応じて飲みましょう。",
    rehearseFuel: (low, high) =>
      `最初の30分から1時間あたり糖質${low}〜${high}gをとる練習をし、のどの渇きに応じて飲みましょう。`,
  },
  fitness: {
    none: "レースや高強度の記録がないため、体感強度で練習します。最近のレース結果か5kmタイムトライアルがあればペースを出せます。",
    dated: (result, day) => `${result}、${day}`,
    fromRace: (score, result, more) => `VDOT ${score}。レース結果から：${result}${more}。`,
    fromTraining: (score, result, more) => `VDOT ${score}。練習から見た下限：${result}${more}。`,
    heldBack: "。前回のレースから段階的に引き上げ",
    beforeBreak: (score) => `。休養前は${score}`,
  },
  notes: {
    marathonForVolume: (weekly, time, pace) =>
      `マラソンのペースとタイムは週${weekly}の練習量を反映しています。十分に走り込めば${time}（${pace}）の走力です。`,
    marathonAssumed: "マラソンのペースとタイムは十分な走り込みが前提です。多くのランナーは5〜10%遅くなります。",
    oldEvidence: (weeks) => `根拠の記録は${weeks}週間前のものです。レースか5kmタイムトライアルで更新できます。`,
    talkTest: "この段階ではイージーペースより会話できるかを優先します。途中で歩いても構いません。",
  },
  lactate: {
    LT1: "イージーの上限：楽な日はこれより十分低く",
    LT2: "閾値：インターバルの上限",
    repetitions: (minutes) => `${minutes}分インターバル`,
  },
  heartRate: {
    under: (bpm) => `${bpm} bpm未満`,
    over: (bpm) => `${bpm} bpm以上`,
    threshold: (bpm) => `閾値心拍数${bpm} bpm（申告値）`,
    maximum: (bpm, basis) => `最大心拍数${bpm} bpm（${basis}）`,
    reserve: (bpm, maximum) => `予備心拍数：安静時${bpm} bpmと${maximum}から算出`,
    withLt1: (anchor, bpm) => `${anchor}、LT1 ${bpm} bpm（申告値）`,
  },
  bases: {
    stated: "申告値",
    observed: "2日で確認できた最高値。実際はもっと高い可能性あり",
    age: "年齢式による値。10 bpmほどずれることが多い",
    estimated: "推定値",
  },
  test: { name: "5kmタイムトライアル", measure: (name, day) => `${day}の${name}` },
  types: {
    recovery: "リカバリージョグ",
    easy: "イージーラン",
    steady: "ステディラン",
    "run/walk": "ラン＆ウォーク",
    progression: "ビルドアップ走",
    long: "ロング走",
    "progression long": "ビルドアップ・ロング走",
    "marathon-pace tempo": "マラソンペース走",
    "threshold tempo": "テンポ走",
    "threshold intervals": "閾値インターバル",
    "faster intervals": "高強度インターバル",
    "incline threshold": "傾斜閾値走",
    race: "レース",
  },
  aims: {
    "run-walk": {
      improve: "走る時間",
      maintain: "痛みのない脚",
      measure: "毎回会話できる強さで終え、翌朝に痛みがないこと",
    },
    return: { improve: "走ることへの耐性", maintain: "痛みのない脚", measure: "走行中も翌朝も痛みがないこと" },
    break: { improve: "治癒と休養", maintain: "焦らない気持ち", measure: "日常生活で症状がないこと" },
    base: {
      improve: "有酸素持久力",
      maintain: "脚のキレ",
      measure: "毎週同じ楽なコースでのペースと心拍数、または体感",
    },
    build: {
      improve: "閾値",
      maintain: "持久力",
      measure: "閾値で走る時間が増え、最後の1本も最初と同じように走れること",
    },
    speed: {
      improve: "スピード",
      maintain: "持久力",
      measure: "閾値で走る時間が増え、最後の1本も最初と同じように走れること",
    },
    peak: {
      improve: "レースペースでの持久力",
      maintain: "閾値",
      measure: "レースペース練習を余裕を残して設定どおり終えること",
    },
    taper: {
      improve: "疲労の抜けた状態",
      maintain: "レースのリズム",
      measure: "レースが近づくほどイージーランが楽に感じられること",
    },
    recovery: { improve: "回復", maintain: "走る習慣", measure: "脚と睡眠が普段どおりに戻ること" },
  },
};
