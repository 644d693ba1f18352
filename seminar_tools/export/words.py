"""The words that an export adds to a notebook's own."""

from seminar_helpers.language import Text

_WORDS = {
    "course": Text("Multiple outputs and subset selection", "複数の目的変数と変数選択"),
    "route-60": Text("The 60-minute talk", "60 分の発表"),
    "route": Text("The 90-minute talk", "90 分の発表"),
    "deck_keys": Text(
        "In a deck: → next, S speaker's notes, F full screen, O overview, ? all keys.",
        "スライドの操作：→ 次へ、S 発表者ノート、F 全画面、O 一覧、? キーの説明",
    ),
    "index": Text("All chapters", "章の一覧"),
    "next_chapter": Text("Next chapter", "次の章"),
    "contents": Text("Contents", "目次"),
    "back": Text("Back", "戻る"),
    "next": Text("Next", "次へ"),
    "restart": Text("Restart the timer", "タイマーをリセット"),
    "pop_ups": Text(
        "Allow pop-ups for this page, and press S again.",
        "このページのポップアップを許可してから、もう一度 S を押してください。",
    ),
    "upright": Text(
        "Turn your phone sideways for larger type, or read the handout.",
        "スマートフォンを横向きにすると文字が大きくなります。読むだけなら配布資料が便利です。",
    ),
    "keys": Text("Keys", "キー操作"),
    "key_next": Text("Next step or slide", "次のステップ、次のスライド"),
    "key_full": Text("Full screen", "全画面表示"),
    "key_speaker": Text("Speaker's view", "発表者ビュー"),
    "key_overview": Text(
        "Overview: Enter opens a slide, and Esc cancels",
        "スライドの一覧（Enter で開く、Esc で取り消す）",
    ),
    "key_go": Text("Go to a slide by its number", "番号を指定してスライドへ移動"),
    "go_to": Text("Go to slide", "移動先のスライド番号"),
    "key_return": Text(
        "Return to where you were before a link or a jump", "リンクなどで移動する前の場所に戻る"
    ),
    "more_frames": Text("The figure at other settings", "設定を変えたときの図"),
    "key_black": Text("Black screen", "画面を黒くする"),
    "key_control": Text("Select a figure's next control", "図の次のコントロールを選ぶ"),
    "key_leave": Text("Leave the control, or close this help", "選択をやめる、この説明を閉じる"),
    "play": Text("Play", "再生"),
    "pause": Text("Pause", "一時停止"),
    "new_sample": Text("New sample", "新しい標本"),
    "answers": Text("Answers and details", "解答と補足"),
    "see_answer": Text("see [{}] at the end", "巻末の [{}] を参照"),
    "interactive": Text(
        "[The interactive part of this output runs only in Jupyter.]",
        "［この出力の対話的な部分は、Jupyter でのみ動きます。］",
    ),
    "left_out": Text(
        "[Not shown here: {}. See the notebook.]", "［{} はノートブックでご覧ください。］"
    ),
    "your_answer": Text("replace this with your answer", "ここを自分の解答に書き換えてください"),
    "your_code": Text("Your code for {}", "{} のコード"),
    "check": Text("Check", "答え合わせ"),
    "box_keys": Text(
        "Shift+Enter checks. Tab indents. To leave the box, press Esc and then Tab.",
        "Shift+Enter で答え合わせ、Tab で字下げ。欄から出るには Esc のあと Tab を押します。",
    ),
    "tally": Text("Exercises passed: {passed} of {all}", "正解した演習：{passed} / {all}"),
    "download": Text(
        "The first check downloads Python (10–20 MB) from {}. Your code stays in this browser. "
        "It can use NumPy, as np, but not pandas or SciPy.",
        "最初の答え合わせのときに、{} から Python（10〜20 MB）をダウンロードします。"
        "書いたコードは、このブラウザーの外には送られません。"
        "NumPy は np として使えますが、pandas や SciPy は使えません。",
    ),
    "loading": Text("Loading Python…", "Python を読み込んでいます…"),
    "checking": Text("Checking…", "答え合わせをしています…"),
    "no_python": Text(
        "Python could not be loaded from {}. Connect to the network, and press Check again.",
        "{} から Python を読み込めませんでした。ネットワークに接続して、もう一度押してください。",
    ),
    "stalled": Text(
        "The download of Python from {} did not finish in time. Check your connection, and press "
        "Check again.",
        "{} からの Python のダウンロードが、時間内に終わりませんでした。"
        "接続を確かめて、もう一度「答え合わせ」を押してください。",
    ),
    "stopped": Text(
        "✗ Your code was stopped after {} seconds. Look for a loop that never ends.",
        "✗ {} 秒たっても終わらないため、実行を止めました。無限ループがないか確かめてください。",
    ),
    "crashed": Text(
        "✗ Python stopped while it ran your code. The next check starts it again.",
        "✗ コードの実行中に Python が停止しました。次の答え合わせで起動し直します。",
    ),
    "not_kept": Text(
        "This browser does not let the page save your code. Copy it before you leave.",
        "このブラウザーではコードを保存できません。ページを閉じる前にコピーしてください。",
    ),
    "maths_credit": Text(
        "Mathematics by MathJax (Apache License 2.0).", "数式：MathJax（Apache License 2.0）。"
    ),
    "font_credit": Text(
        "Japanese type: IPAexGothic (IPA Font License v1.0).",
        "書体：IPAexゴシック（IPAフォントライセンス v1.0）。",
    ),
}
READERS_LANGUAGE = Text("en", "ja")  # for a notebook that does not name its own


def words_in(language: str) -> dict[str, str]:
    return {key: getattr(text, language, text.en) for key, text in _WORDS.items()}
