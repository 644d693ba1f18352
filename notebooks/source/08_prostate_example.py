# %% [markdown] role="slide"
r"""
# 8. The prostate example

**How many inputs should we keep, and how good is the model that we end with?**

ESL section 3.3.4, page 61 · core: about 45 minutes to read, 70 with the programs
--- ja ---
# 8. 前立腺がんデータの例

**説明変数はいくつ残すべきでしょうか。そして、できあがったモデルはどれほど良いのでしょうか。**

ESL 3.3.4 項、61 ページ · 本編：読むだけで約 45 分、プログラムも書くと約 70 分
"""

# %% [markdown]
r"""
Each of our searches gives a path of models, and RSS cannot say where on the path to stop. We first find a better score on the small map. Then we follow the book's example from its data to a reported error. You will be able to:

- choose the size $k$ by cross-validation and the one-standard-error rule;
- report a test error honestly, and compare two of them.
--- ja ---
どの探索もモデルの系列（パス）を返しますが、そのどこで止めるべきかは、残差平方和（RSS）からは分かりません。まず小さな地図の上で、もっと良いスコアを考えます。次に原著の例題を、データから誤差の報告まで通してたどります。この章を終えると、次のことができるようになります。

- 交差検証と 1 標準誤差ルールで、部分集合のサイズ $k$ を選ぶ。
- テスト誤差を正しく報告し、2 つのテスト誤差を比べる。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from functools import cache

import numpy as np
import pandas as pd

from seminar_helpers import best_subset, cross_validate, least_squares, textbook
from seminar_helpers import check, explore, picture, play, plot, set_language, show_source
from seminar_helpers import load_cement, load_hitters, load_prostate
from seminar_helpers.figures import BLACK, BLUE, GREY, ORANGE, PALE, RED, SKY
from seminar_helpers.figures import TEST, band, bars, legend, titled
from seminar_helpers.figures.search_map import search_map

set_language("en")

# %% [markdown] role="slide"
r"""
## A better number for each box

RSS always prefers the full model, because it tests a model on the same rows that it was fitted to. A fair test needs a row that the model has not seen. With the 13 cements of chapter 4, we can arrange that:

1. Hide one cement, and fit the box's model to the other 12.
2. Predict the hidden cement's heat, and square the error.
3. Do this for each of the 13 in turn, and take the mean.

The result is the **leave-one-out error**. We write it into each box of the map, in place of RSS. It is a mean, whereas RSS is a sum, so compare the new numbers only with each other.
--- ja ---
## RSS に代わるスコア

RSS が必ずフルモデルを選ぶのは、当てはめに使ったのと同じ行でモデルを評価するからです。公平に評価するには、モデルがまだ見ていない行が必要です。第 4 章の 13 種類のセメントなら、次のようにできます。

1. セメントを 1 つ隠し、残りの 12 個に、その箱の説明変数でモデルを当てはめます。
2. 隠したセメントの発熱量を予測し、誤差を 2 乗します。
3. これを 13 個すべてについて行い、平均をとります。

この値を **1 個抜き交差検証の誤差**（leave-one-out error）といいます。これを、RSS の代わりに地図の箱に書き込みます。RSS は和ですが、こちらは平均なので、前の地図の数値とは大きさを比べられません。
"""

# %%
cement, heat = load_cement()

# %% [markdown] role="subslide"
r"""
> **Predict.** Find each column's winner by eye, as in chapter 4. Which of the five winners now has the lowest number?
--- ja ---
> **予想してみましょう。** 第 4 章と同じように、各列の 1 位を目で探してください。5 つの 1 位のうち、今度はどれの数値が最小でしょうか。
"""

# %% [markdown] on_screen=true
r"""
Then raise $k$ to check.
--- ja ---
見つけたら、$k$ を増やして確かめてください。
"""

# %% role="with"
search_map(cement, heat, "best", score="leave-one-out")

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At size 3. The box `x1 x2 x4` has an error of 6.57{#lowest_box}, and the full model has 8.49{#full_box}. At last **a number can go up along a line**: adding `x3` improves the fit, but makes these predictions worse.

![The winner of each size by leave-one-out error. The error falls until size 3, and then rises.](search_map.key_frames[4])

</details>
--- ja ---
<details><summary>答え</summary>

サイズ 3 です。`x1 x2 x4` の誤差は 6.57{#lowest_box} で、フルモデルは 8.49{#full_box} です。ついに、**線を右へたどって数値が増える**場合が現れました。`x3` を加えると、当てはまりは良くなるのに、この予測は悪くなります。

![1 個抜き交差検証の誤差で選んだ各サイズの 1 位。誤差はサイズ 3 まで下がり、その後は上がります。](search_map.key_frames[4])

</details>
"""

# %% [markdown] role="slide"
r"""
### Picking the lowest box is a search too

Can we report the lowest number on the map as our error? Not quite. Each number is an estimate with some luck in it, and by picking the lowest we favour good luck. The hidden cement was hidden from the fit, but it still helped us to *pick the box*.

The cure is to hide it from the search too. The search that we want to judge is chapter 4's, which picks by RSS. So in each of 13 **rounds**, hide one cement, find the best subset of each size by RSS on the other 12, and only then predict the hidden one. Here are the means of the 13 squared errors, with a standard error that we will explain below.
--- ja ---
### 最小の箱を選ぶことも探索である

地図の最小値を、そのまま誤差として報告してよいでしょうか。そうはいきません。どの数値も偶然のずれを含む推定値なので、最小のものをとると、運の良かった箱が選ばれやすくなります。隠したセメントは、当てはめには使いませんでしたが、箱を選ぶことには使われているのです。

対策は、探索からも隠すことです。評価したいのは、RSS で選ぶ第 4 章の探索です。そこで、セメントを 1 つ隠し、残りの 12 個の RSS で各サイズの最良部分集合を求め、そのあとで、隠したセメントの発熱量を予測します。これを 13 回繰り返します。13 個の 2 乗誤差の平均を示します。標準誤差については、あとで説明します。
"""


# %% folded=true
# Layout: the error at each size, and its standard error --- ja --- 表示：各サイズの誤差とその標準誤差
def error_table(cv):
    names = {"mean": "error --- ja --- 誤差", "se": "standard error --- ja --- 標準誤差"}
    return cv.summary().rename(columns=names).round(2).T


# %% role="with"
cement_cv = cross_validate(best_subset, cement, heat, folds=13)
error_table(cement_cv)

# %% [markdown]
r"""
At size 3 the error is now 7.77{#searched}, higher than the map's 6.57{#lowest_box}. The two numbers score different things. The map's number scores one box, which we picked after seeing the errors. The new number scores the whole search by RSS, which picked that box in only 6{#same_three} of the 13 rounds. So it is the fair estimate for that search at that size.

We still have to pick a size from this table, and that choice can be lucky too. To judge the final model, we need rows that have played no part in any choice.
--- ja ---
サイズ 3 の誤差は 7.77{#searched} になり、地図の 6.57{#lowest_box} を上回ります。この 2 つは、評価しているものが違います。地図の値は、誤差を見てから選んだ 1 つの箱の成績です。新しい値は RSS による探索全体の成績で、探索がその箱を選んだのは 13 回のうち 6{#same_three} 回だけでした。この探索のサイズ 3 での誤差としては、こちらが公平な推定値です。

ただし、この表からサイズを選ぶときにも、運は入り込みます。最終的なモデルを評価するには、どの選択にも使っていないデータが必要です。
"""

# %% claims=true
from itertools import combinations

boxes = {}
for S in (S for size in range(5) for S in combinations(range(4), size)):
    hidden_errors = textbook.cross_validate(
        lambda X, y, S=S: [list(S)], cement, heat, np.arange(13)
    )
    boxes[S] = hidden_errors.mean()
assert min(boxes, key=boxes.get) == (0, 1, 3)
quoted(lowest_box=boxes[0, 1, 3], full_box=boxes[0, 1, 2, 3])
picks = [textbook.best_subset(cement.drop(i), heat.drop(i))[3] for i in cement.index]
cement_curve = cement_cv.summary()
quoted(searched=cement_curve["mean"][3], same_three=picks.count([0, 1, 3]))
quoted(searched_se=cement_curve.se[3], searched_two=cement_curve["mean"][2])
quoted(threshold=cement_curve["mean"][3] + cement_curve.se[3])
assert (cement_cv.best, cement_cv.one_se) == (3, 2)

# %% [markdown] role="slide"
r"""
## 97 patients, two jobs

Now to the book's example. For 97 men with prostate cancer, it predicts `lpsa`, the logarithm of a blood marker, from eight standardised clinical measures. The book splits the rows in two, and each part has its own job.

| Rows | Their job |
|---|---|
| 67 training rows | Find the best subset of each size $k$, **choose** $k$, and fit |
| 30 test rows | **Report** the chosen model's error, once |
--- ja ---
## 97 人のデータ、2 つの役割

では、原著の例題に進みます。前立腺がんの患者 97 人について、標準化した 8 つの臨床指標から、血液検査の値（前立腺特異抗原）の対数 `lpsa` を予測します。原著はデータを 2 つに分け、それぞれに別の役割を与えます。

| データ | 役割 |
|---|---|
| 訓練データ（67 行） | サイズ $k$ ごとに最良の部分集合を求め、$k$ を**選び**、当てはめる |
| テストデータ（30 行） | 選んだモデルの誤差を、一度だけ**報告する** |
"""

# %% [markdown]
r"""
The data come from Stamey and others (1989), and the split is the same as in the book.

<details><summary>What the eight inputs measure</summary>

Four are logarithms: of the cancer's volume (`lcavol`), the prostate's weight (`lweight`), the amount of benign growth (`lbph`), and the cancer's spread through the outer layer (`lcp`). The others are `age`, invasion of the seminal vesicles (`svi`, yes or no), the Gleason score of how abnormal the tissue looks (`gleason`), and the percentage of Gleason grades 4 or 5 (`pgg45`).

</details>
--- ja ---
データは Stamey ら（1989）の研究によるもので、訓練データとテストデータの分け方は原著と同じです。

<details><summary>8 つの説明変数の意味</summary>

がんの体積（`lcavol`）、前立腺の重量（`lweight`）、良性の前立腺肥大の量（`lbph`）、被膜への浸潤の程度（`lcp`）の 4 つは、対数をとった値です。残りは、年齢（`age`）、精嚢への浸潤の有無（`svi`）、組織の悪性度を表すグリーソンスコア（`gleason`）、グリーソン分類が 4 または 5 の部分の割合（`pgg45`）です。

</details>
"""

# %%
X, y = load_prostate("train")


# %% folded=true
# Drawing: what each row does in each round --- ja --- 描画：各回での行の役割
def rounds(training_rows, test_rows, V):
    width = training_rows / V
    space = 0.04 * training_rows
    lefts = [*(width * np.arange(V)), training_rows + space]
    uses = {
        "search and fit --- ja --- 探索と当てはめに使う": SKY,
        "held out --- ja --- 取り置く": ORANGE,
        "untouched --- ja --- 手を付けない": PALE,
    }

    def draw(fig):
        ax = fig.subplots()
        for v in range(V):
            colours = [ORANGE if fold == v else SKY for fold in range(V)] + [PALE]
            ax.barh(v + 1, [0.96 * width] * V + [test_rows], left=lefts, color=colours)
        ax.set(ylim=(V + 0.6, 0.4), yticks=range(1, V + 1), ylabel="round --- ja --- 何回目か")
        labels = [
            f"{training_rows} training rows, in V = {V} folds --- ja --- 訓練データ {training_rows} 行（V = {V} 個のフォールド）",
            f"{test_rows} test rows --- ja --- テストデータ {test_rows} 行",
        ]
        ax.set_xticks([training_rows / 2, lefts[-1] + test_rows / 2], labels)
        legend(fig, {use: dict(color=colour, linewidth=9) for use, colour in uses.items()})

    alt_text = "Each round holds out a different fold of the training rows, and no round touches the test rows. --- ja --- 訓練データのうち、回ごとに別のフォールドを取り置きます。テストデータはどの回でも使いません。"
    return picture(draw, height=2.8, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
## Choose the size by cross-validation

With more rows, we save work by hiding several at once. Divide the training rows at random into $V$ groups, called **folds**. In each round, hide one fold (*hold it out*), **search and fit** on the other rows, and measure each size's error on the hidden fold.
--- ja ---
## 交差検証でサイズを選ぶ

行数が多いときは、何行かをまとめて隠して手間を省きます。訓練データを、無作為に $V$ 個の**フォールド**（fold）に分けます。毎回 1 つを取り置き、残りの行で**探索と当てはめ**をして、取り置いた行で各サイズの予測誤差を測ります。
"""

# %% role="with"
rounds(training_rows=67, test_rows=30, V=5)

# %% [markdown]
r"""
This is **cross-validation** (CV), and leave-one-out is the case with one row in each fold. Every training row serves both to fit and to measure, though never in the same round. The test rows stay unused. The book takes ten folds, of six or seven rows each.

As with the cement, the search is repeated in every round. If we found the best subsets once, on all 67 rows, each held-out row would already have helped to choose the inputs that predict it, and the errors would tend to be too low.
--- ja ---
これが**交差検証**（cross-validation, CV）です。1 個抜き交差検証は、各フォールドが 1 行の場合に当たります。訓練データのどの行も当てはめと評価の両方に使われますが、同じ回に兼ねることはありません。テストデータには手を付けません。原著のフォールドは 10 個で、それぞれ 6 行か 7 行です。

セメントのときと同じく、探索も毎回やり直します。67 行すべてで一度だけ最良の部分集合を求めてしまうと、取り置いたはずの行も変数の選択に使われたことになり、誤差が小さめに出やすいからです。
"""

# %% [markdown] role="slide"
r"""
### The error curve and its standard error

Round $v$ finds a model of size $k$ without fold $v$. Let $e_v(k)$ be that model's mean squared error on fold $v$. So each size has $V$ errors. Take their mean and their standard deviation:

$$
\mathrm{CV}(k) = \frac{1}{V} \sum_{v=1}^V e_v(k), \qquad \mathrm{sd}(k) = \sqrt{\frac{1}{V - 1} \sum_{v=1}^V \bigl(e_v(k) - \mathrm{CV}(k)\bigr)^2}
$$

The **standard error** $\mathrm{SE}(k) = \mathrm{sd}(k) / \sqrt{V}$ says how uncertain the mean is.
--- ja ---
### 誤差の曲線と標準誤差

$v$ 回目には、フォールド $v$ を使わずにサイズ $k$ のモデルを求めます。そのモデルのフォールド $v$ での平均 2 乗誤差を $e_v(k)$ とします。サイズごとに $V$ 個の誤差が得られるので、その平均と標準偏差をとります。

[same]

この平均の不確かさを表すのが、**標準誤差**（standard error）$\mathrm{SE}(k) = \mathrm{sd}(k) / \sqrt{V}$ です。
"""

# %% [markdown]
r"""
For example, let four folds give the errors 2, 2, 2 and 6. Their mean is $\mathrm{CV} = 3{#small_mean}$. The squared distances from the mean are 1, 1, 1 and 9, so $\mathrm{sd} = \sqrt{12/3} = 2{#small_sd}$, and $\mathrm{SE} = 2/\sqrt{4} = 1{#small_se}$.
--- ja ---
たとえば、4 つのフォールドの誤差が 2、2、2、6 だったとします。平均は $\mathrm{CV} = 3{#small_mean}$ です。平均との差の 2 乗は 1、1、1、9 なので、$\mathrm{sd} = \sqrt{12/3} = 2{#small_sd}$、$\mathrm{SE} = 2/\sqrt{4} = 1{#small_se}$ です。
"""

# %% claims=true
small = pd.Series([2, 2, 2, 6])
quoted(small_mean=small.mean(), small_sd=small.std(), small_se=small.sem())

# %% [markdown]
r"""
We divide by $\sqrt{V}$ because the mean of $V$ independent numbers has $1/V$ of the variance of each. Our $e_v(k)$ are not quite independent, since any two rounds share most of their training rows, so take $\mathrm{SE}(k)$ as a rough guide.

Different rounds may pick different subsets of size $k$. So $\mathrm{CV}(k)$ scores the *procedure* "take the best subset of size $k$", and not any one list of inputs.
--- ja ---
$\sqrt{V}$ で割るのは、独立な $V$ 個の数を平均すると、分散が $1/V$ になるからです。ただし、どの 2 回をとっても訓練データの大半が共通なので、$e_v(k)$ は完全に独立ではありません。$\mathrm{SE}(k)$ は目安と考えてください。

サイズ $k$ の部分集合は、回ごとに違っていてかまいません。$\mathrm{CV}(k)$ が評価するのは、特定の変数の組ではなく、「サイズ $k$ の最良部分集合をとる」という手続きだからです。
"""

# %% [markdown] role="skip"
r"""
### Exercise: cross-validate a search

Take the case $k = 1$. The procedure is to find the single column of `X` whose straight-line fit to `y`, with an intercept, has the smallest RSS, and to predict with that line. Write `my_fold_errors(X, y, fold)`, where `fold` gives each row's fold as an integer from 0 to $V - 1$. Return the $V$ errors $e_v(1)$, fold 0 first.
--- ja ---
### 演習：探索を交差検証する

$k = 1$ の場合を考えます。評価する手続きは、「`X` の列のうち、`y` に切片付きの直線を当てはめたときの RSS が最小のものを選び、その直線で予測する」です。`my_fold_errors(X, y, fold)` を書いてください。`fold` は、各行が属するフォールドを 0 から $V - 1$ の整数で表します。$V$ 個の誤差 $e_v(1)$ を、フォールド 0 から順に返します。
"""


# %%
def my_fold_errors(X, y, fold):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("cross-validation", my_fold_errors)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Start each round with `kept = fold != v`, and use the other rows only to measure the error. `np.polyfit(x, y, 1)` fits a line, and `np.polyval(line, x)` predicts with it.

</details>
--- ja ---
<details><summary>ヒント</summary>

各回の初めに `kept = fold != v` とし、それ以外の行は最後の評価にだけ使います。直線は `np.polyfit(x, y, 1)` で当てはめられ、`np.polyval(line, x)` で予測できます。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_fold_errors(X, y, fold):
    errors = []
    for v in range(fold.max() + 1):
        kept = fold != v
        rss = []
        held_out_error = []
        for x in X.T:
            line = np.polyfit(x[kept], y[kept], 1)
            squares = (y - np.polyval(line, x)) ** 2
            rss.append(squares[kept].sum())
            held_out_error.append(squares[~kept].mean())
        best = np.argmin(rss)
        errors.append(held_out_error[best])
    return errors
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
## The one-standard-error rule

Each $\mathrm{CV}(k)$ is only an estimate, so the lowest may be lowest by luck. Among models that we can hardly tell apart, we prefer the simplest.

1. Find the size $k_{\min}$ at which $\mathrm{CV}(k)$ is lowest.
2. Choose the **smallest** $k$ whose error is at most one standard error above that lowest error:

$$
\mathrm{CV}(k) \le \mathrm{CV}(k_{\min}) + \mathrm{SE}(k_{\min})
$$
--- ja ---
## 1 標準誤差ルール

$\mathrm{CV}(k)$ は推定値にすぎないので、あるサイズで最小になったのは、偶然かもしれません。ほとんど見分けのつかないモデルの中では、最も単純なものを選びます。

1. $\mathrm{CV}(k)$ が最小になるサイズ $k_{\min}$ を求めます。
2. 誤差がその最小値から 1 標準誤差以内に収まるサイズのうち、**最小の** $k$ を選びます。

[same]
"""

# %% [markdown]
r"""
Try it on the cement table. The lowest error is 7.77{#searched}, at $k = 3$, and its standard error is 2.27{#searched_se}. So we accept any error up to their sum, 10.04{#threshold}. Size 1 is far above that, but size 2 has 9.72{#searched_two}. The rule chooses two inputs.

The rule is a convention that favours simple models. It does not promise a lower error than $k_{\min}$ would give.
--- ja ---
セメントの表で試しましょう。誤差の最小値は $k = 3$ の 7.77{#searched} で、その標準誤差は 2.27{#searched_se} です。両者の和 10.04{#threshold} までの誤差なら許容します。サイズ 1 はこれを大きく超えますが、サイズ 2 は 9.72{#searched_two} です。ルールは 2 変数を選びます。

1 標準誤差ルール（one-standard-error rule）は、単純なモデルを優先するための慣例です。$k_{\min}$ より誤差が小さくなるという保証はありません。
"""

# %% [markdown] role="skip"
r"""
### Exercise: apply the rule

Write `my_one_se(errors)`. Row $k$ of the array `errors` holds $e_v(k)$ for all the folds, starting from $k = 0$. Return the size that the rule chooses, with $\mathrm{SE}$ as defined above.
--- ja ---
### 演習：ルールを適用する

`my_one_se(errors)` を書いてください。配列 `errors` の第 $k$ 行（$k = 0$ から）には、すべてのフォールドの $e_v(k)$ が並んでいます。上で定義した $\mathrm{SE}$ を使い、このルールが選ぶサイズを返します。
"""


# %%
def my_one_se(errors):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("one standard error", my_one_se)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

You need the standard error of one row only. `np.argmax` of an array of booleans is the position of the first `True`.

</details>
--- ja ---
<details><summary>ヒント</summary>

標準誤差が必要なのは 1 つの行だけです。真偽値の配列に `np.argmax` を使うと、最初の `True` の位置が得られます。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_one_se(errors):
    mean = errors.mean(axis=1)
    k_min = mean.argmin()
    V = errors.shape[1]
    se = errors[k_min].std(ddof=1) / np.sqrt(V)
    return np.argmax(mean <= mean[k_min] + se)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
The package's `cross_validate` shuffles the rows into folds. We give it the function `best_subset` itself, so that it can run the search again in every round. `cv.best` is $k_{\min}$, and `cv.one_se` is the rule's choice.
--- ja ---
パッケージの `cross_validate` は、行をシャッフルしてからフォールドに分けます。関数 `best_subset` そのものを渡すので、探索は毎回やり直されます。`cv.best` が $k_{\min}$、`cv.one_se` がルールの選ぶサイズです。
"""

# %%
cv = cross_validate(best_subset, X, y, folds=10, seed=0)

# %% [markdown] role="slide"
r"""
### The curve for best subset

How many of the eight prostate inputs do we need? This is one panel of the book's Figure 3.7, with our own folds. The band is ± one standard error. The error is lowest at $k = 7{#k_min}$, and the dashed line is one standard error above that lowest error. The first point under the line is $k = 2{#k_rule}$, as in the book.
--- ja ---
### 最良部分集合選択の曲線

前立腺がんデータの 8 変数のうち、いくつ必要でしょうか。原著の図 3.7 のうち 1 枚を、独自に分けたフォールドで描きました。帯は ± 1 標準誤差です。誤差は $k = 7{#k_min}$ で最小で、破線は、その最小値に 1 標準誤差を足した高さです。最初に破線を下回るのは、原著と同じ $k = 2{#k_rule}$ です。
"""

# %% role="with"
plot(cv)

# %% [markdown]
r"""
The rounds served only to choose $k$. We now put their models aside, and take the best subset of that size on **all** 67 training rows.
--- ja ---
各回のモデルは、$k$ を選ぶためだけのものです。これらは捨てて、67 行の訓練データ**すべて**を使い、選んだサイズの最良部分集合を求めます。
"""

# %%
path = best_subset(X, y)
path.variables(cv.one_se)

# %% [markdown] role="skip"
r"""
Here is the procedure in NumPy. The cell after the listing runs this code on the cement data, with one row in each fold, and confirms that the package gives the same result.
--- ja ---
手続きの全体を NumPy だけで書くと、次のようになります。コードの下のセルでは、セメントデータを 1 行ずつのフォールドに分けて実行し、パッケージの結果と一致することを確かめます。
"""

# %%
show_source(textbook.cross_validate, textbook.one_standard_error)

# %%
errors = textbook.cross_validate(textbook.best_subset, cement, heat, np.arange(13))
same_errors = np.allclose(errors.mean(axis=1), cement_cv.summary()["mean"])
same_errors and textbook.one_standard_error(errors) == cement_cv.one_se

# %% claims=true
quoted(k_rule=cv.one_se, k_min=cv.best, cv_two=cv.summary()["mean"][2])
assert (len(X), len(load_prostate("test")[0])) == (67, 30)
assert path.variables(2) == ["lcavol", "lweight"]


# %% folded=true
# Drawing: one shuffle's curve, and the choices so far --- ja --- 描画：1 通りのシャッフルでの曲線と、そこまでの選択の集計
def _shuffled(X, y, folds, shuffle):
    # The curve, its lowest size and the rule's size. Shuffle 1 has the seed 0. --- ja --- 曲線、誤差が最小のサイズ、ルールが選ぶサイズ。シャッフル 1 のシードは 0。
    cv = cross_validate(best_subset, X, y, folds=folds, seed=shuffle - 1)
    return cv.summary(), cv.best, cv.one_se


def reshuffle(X, y, shuffles=50):
    X = X.copy()
    y = y.copy()
    result = cache(lambda folds, shuffle: _shuffled(X, y, folds, shuffle))
    sizes = result(10, 1)[0].index
    size = "subset size k --- ja --- 部分集合のサイズ k"
    lowest = "smallest error --- ja --- 誤差が最小"
    rule = "one-SE rule --- ja --- 1 標準誤差ルール"
    curve = dict(color=BLUE, marker="o")
    threshold = dict(color=GREY, linestyle="--", linewidth=1.2)
    # A dot and a larger ring, so that both show when the two choices agree.
    dot = dict(color=BLACK, marker="o", markersize=9, linestyle="none")
    ring = dot | dict(color=RED, markersize=17, markerfacecolor="none", markeredgewidth=2.2)

    def stage(fig):
        panels = fig.subplot_mosaic("AB;AC", width_ratios=[3, 2])
        for ax in panels.values():
            ax.set(xlim=(-0.5, sizes[-1] + 0.5), xticks=sizes[:: 1 + len(sizes) // 10])
        top = 1.5 * np.var(np.asarray(y), ddof=1)
        panels["A"].set(ylim=(0, top), xlabel=size, ylabel="CV error --- ja --- 交差検証誤差")
        tally = dict(ylim=(0, shuffles), ylabel="shuffles --- ja --- 回数")
        panels["B"].set(title=lowest, xticklabels=[], **tally)
        panels["C"].set(title=rule, xlabel=size, **tally)
        lines = {
            "CV error ± SE --- ja --- 交差検証誤差 ± 標準誤差": curve,
            "minimum + SE --- ja --- 最小値 + 標準誤差": threshold,
        }
        legend(fig, lines | {lowest: dot, rule: ring})

    def frame(left, upper, lower, shuffle, folds):
        table, k_min, k_rule = result(folds, shuffle)
        band(left, table.index, table["mean"], table["se"], **curve)
        left.axhline(table["mean"][k_min] + table["se"][k_min], **threshold)
        so_far = np.transpose([result(folds, i + 1)[1:] for i in range(shuffle)])
        for ax, ks, style in zip([upper, lower], so_far, [dot, ring]):
            left.plot(ks[-1], table["mean"][ks[-1]], **style)
            bars(ax, np.bincount(ks), style["color"])
        return f"In this shuffle the smallest error is at k = {k_min}, and the rule chooses k = {k_rule} --- ja --- このシャッフルでは k = {k_min} で誤差が最小になり、ルールは k = {k_rule} を選ぶ"

    return explore(
        frame,
        stage,
        shuffle=titled("shuffle --- ja --- シャッフル", play(range(1, shuffles + 1))),
        folds=titled("folds --- ja --- フォールド数", [3, 5, 10]),
        start={"folds": 10},
        key_frames=[{"shuffle": 1}, {"shuffle": shuffles}, {"shuffle": shuffles, "folds": 3}],
        height=3.9,
        alt_text="A cross-validation curve with its two choices, beside bars that count how often each size has been chosen. --- ja --- 交差検証曲線と 2 つの選択、そして各サイズが選ばれた回数を示す棒グラフです。",
    )


# %% [markdown] role="slide"
r"""
## How firm is the choice?

The folds were random, and other folds might give another answer. So we shuffle the rows 50 times.

> **Predict.** With ten folds, does the rule choose $k = 2$ always, usually, or rarely?
--- ja ---
## この選択はどれほど確かか

フォールドの分け方が違えば、答えも違うかもしれません。そこで、行を 50 回シャッフルし直します。

> **予想してみましょう。** フォールドが 10 個のとき、ルールが $k = 2$ を選ぶのは、「毎回」「たいてい」「まれ」のどれでしょうか。
"""

# %% [markdown]
r"""
The curve shows the latest shuffle. The bars count how often each size has had the smallest error (top), and how often the rule has chosen it (bottom).
--- ja ---
曲線は最新の 1 回の結果です。棒グラフは、各サイズで誤差が最小になった回数（上）と、ルールがそのサイズを選んだ回数（下）です。
"""

# %% role="with"
reshuffle(X, y)

# %% [markdown] on_screen=true
r"""
Press Play, and then try fewer folds.
--- ja ---
再生ボタンを押し、次に「フォールド数」を減らしてみてください。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Dragging the slider far takes a few seconds. To see what fewer rows do, run `reshuffle(X[::2], y[::2])`.
--- ja ---
スライダーを大きく動かすと数秒かかります。観測数が減るとどうなるかは、`reshuffle(X[::2], y[::2])` で試せます。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Usually: in 34{#rule_two} of 50 shuffles with ten folds. After the first input the curve is nearly flat, so a small change decides which point first gets under the line.

![After fifty shuffles, the rule has chosen two inputs most often, and the smallest error is nearly always at seven.](reshuffle.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

たいてい選びます（フォールド 10 個、シャッフル 50 回のうち 34{#rule_two} 回）。変数が 1 つ入った後の曲線はほぼ平らなので、わずかな揺れで、最初に破線を下回る点が変わります。

![50 回のシャッフルの後の図。ルールは 2 を最も多く選び、誤差の最小点はほぼ毎回 7 にあります。](reshuffle.key_frames[1])

</details>
"""

# %% [markdown]
r"""
Shuffling tests only the luck of the folds. Another sample of patients would add more variation, so the chosen size is not a fact about prostate cancer. Fix the shuffle beforehand, by giving a `seed`. Do not go on shuffling in search of the answer that you hoped for.
--- ja ---
シャッフルで調べられるのは、分け方による偶然だけです。別の患者を調べればばらつきはさらに増えるので、選ばれたサイズは、前立腺がんについての事実とはいえません。乱数のシードは先に決めておき、望む答えが出るまでシャッフルを試すことは避けてください。
"""

# %% claims=true
chosen = np.array([_shuffled(X, y, 10, i + 1)[1:] for i in range(50)])
minima, rules = (np.bincount(ks, minlength=9) for ks in chosen.T)
quoted(rule_two=rules[2])
assert 0.58 <= rules[2] / 50 <= 0.72 and minima[7] >= 45


# %% folded=true
# Layout: tables as the book prints them --- ja --- 表示：原著と同じ体裁の表
def printed(table, digits):
    """A fixed number of decimals, and blanks for missing entries."""
    names = {
        "Intercept": "Intercept --- ja --- 切片",
        "Least squares": "Least squares --- ja --- 最小二乗法",
        "Best subset": "Best subset --- ja --- 最良部分集合選択",
        "Test error": "Test error --- ja --- テスト誤差",
        "Std error": "Std error --- ja --- 標準誤差",
        "coef": "Coefficient --- ja --- 係数",
        "std_error": "Std error --- ja --- 標準誤差",
        "z": "Z-score --- ja --- Z スコア",
    }
    table = table.rename(index=names, columns=names)
    return table.map(lambda value: "" if np.isnan(value) else f"{value:.{digits}f}")


# %% [markdown] role="slide"
r"""
## Report the test error

Only now, with the model fixed, do we use the test rows. Each gives one squared error. Their mean estimates the **test error**, and its standard error is their standard deviation divided by $\sqrt{30}$.

With no input, the test error is 1.057{#none}. Our two inputs cut it to 0.492{#two}, less than half. All eight inputs give 0.521{#eight}, so on these rows the full model does no better.
--- ja ---
## テスト誤差を報告する

モデルが確定したところで、初めてテストデータを使います。1 行ごとに 2 乗誤差が 1 つ得られます。その平均が**テスト誤差**（test error）の推定値で、標準偏差を $\sqrt{30}$ で割ったものがその標準誤差です。

テスト誤差は、変数なしでは 1.057{#none} ですが、選んだ 2 変数で 0.492{#two} と、半分以下になります。8 変数すべてでも 0.521{#eight} なので、このテストデータでは、フルモデルにしても改善しません。
"""

# %%
# Squared errors on the test rows; sem() is a mean's standard error --- ja --- テストデータでの 2 乗誤差。sem() は平均の標準誤差
X_test, y_test = load_prostate("test")
sizes = {"Least squares": 8, "Best subset": cv.one_se}
coefs = pd.DataFrame()
squares = pd.DataFrame()
for name, size in sizes.items():
    coefs[name] = path.coef(size)
    squares[name] = (y_test - path.predict(X_test, size)) ** 2
scores = pd.DataFrame({"Test error": squares.mean(), "Std error": squares.sem()})

# %% role="subslide"
printed(pd.concat([coefs, scores.T]), 3)

# %% [markdown]
r"""
These are the first two columns of the book's Table 3.3, to every printed digit. "Least squares" is the full model, and a blank means that the input was left out. The two slopes that remain are larger than in the full model, because they now also do the work of the correlated inputs that were left out. Cross-validation had estimated about 0.6{#cv_two} for two inputs, which is within one standard error of the test error.

The book's table has four more columns. Ridge regression and the lasso shrink the slopes; principal components regression and partial least squares regress on a few combinations of the inputs. The optional [chapter 11](11_shrinkage_preview.ipynb) previews them.
--- ja ---
これは原著の表 3.3 の最初の 2 列で、掲載されている桁まですべて一致します。「最小二乗法」の列はフルモデルで、空欄は除かれた変数です。残った 2 つの傾きは、フルモデルのときより大きくなっています。除かれた変数と相関があり、その分の働きも受け持つからです。交差検証による 2 変数の誤差の推定値は約 0.6{#cv_two} で、テスト誤差との差は 1 標準誤差以内です。

原著の表には、あと 4 列あります。リッジ回帰と lasso は傾きを縮小し、主成分回帰と部分最小二乗法は、説明変数の少数の線形結合に回帰します。これらは[第 11 章](11_shrinkage_preview.ipynb)で紹介します。
"""

# %% claims=true
import json
from pathlib import Path

root = Path(textbook.__file__).parents[1]
book = json.loads((root / "tests" / "reference" / "esl_prostate.json").read_text())["printed"]
for name, key in {"Least squares": "ls", "Best subset": "best_subset"}.items():
    theirs = book["table_3_3"][key]
    expected = [*theirs["coef"], theirs["test_error"], theirs["std_error"]]
    assert np.allclose([*coefs[name].dropna().round(3), *scores.loc[name].round(3)], expected)
quoted(two=squares["Best subset"].mean(), eight=squares["Least squares"].mean())
quoted(none=np.mean((y_test - y.mean()) ** 2))
assert (coefs["Best subset"] > coefs["Least squares"])[["lcavol", "lweight"]].all()
assert abs(cv.summary()["mean"][2] - squares["Best subset"].mean()) < squares["Best subset"].sem()

# %% [markdown] role="slide"
r"""
### Is the smaller model better?

The two-input model's test error is a little lower than the full model's, but could that be luck? Both models were tested on the same 30 patients, so we can make a **paired comparison**. For each patient, take the full model's squared error minus the small model's. Here is the mean of those 30 differences, with its standard error.
--- ja ---
### 小さいモデルのほうが良いのか

テスト誤差は小さいモデルのほうが少し低いのですが、偶然ではないでしょうか。どちらのモデルも同じ 30 人で評価したので、**対応のある比較**（paired comparison）ができます。1 人ずつ、フルモデルの 2 乗誤差から小さいモデルの 2 乗誤差を引きます。30 個の差の平均と標準誤差は、次のとおりです。
"""

# %% role="with" show_code=true
differences = squares["Least squares"] - squares["Best subset"]
print(f"{differences.mean():.3f} ± {differences.sem():.3f}")

# %% [markdown] role="fragment"
r"""
The mean difference is less than half its standard error, so luck could easily explain it. There is **no evidence for either model**. We prefer the small one because it is simpler.
--- ja ---
差の平均は標準誤差の半分にも届かず、偶然でも十分に起こる大きさです。**どちらが良いという証拠もありません**。小さいモデルを推す理由は、単純さにあります。
"""

# %% [markdown]
r"""
Why subtract first? Suppose that on three patients one model has the squared errors 1, 5 and 9, and another has 2, 6 and 10. Each list varies widely, so each mean has a large standard error. Yet the differences are 1, 1 and 1: the first model wins every time.

A patient who is hard for one model tends to be hard for the other, and subtracting cancels that shared part. That is why the standard error of our difference is far below those in the table. Even so, thirty rows are too few to rank our two models, or to show that they are equally good.
--- ja ---
なぜ先に差をとるのでしょうか。3 人の患者での 2 乗誤差が、一方のモデルでは 1、5、9、もう一方では 2、6、10 だったとします。どちらも大きくばらつくので、それぞれの平均の標準誤差は大きくなります。ところが差は 1、1、1 で、毎回 1 つ目のモデルが勝っています。

一方のモデルで予測しにくい患者は、もう一方でも予測しにくいものです。差をとると、この共通部分が打ち消されます。差の標準誤差が表の標準誤差よりずっと小さいのは、そのためです。それでも 30 行では、2 つのモデルの優劣を決めることも、同等だと示すこともできません。
"""

# %% claims=true
assert differences.mean() < differences.sem() / 2 < squares.sem().min() / 4


# %% folded=true
# Drawing: every size's test error, with two choices marked --- ja --- 描画：各サイズのテスト誤差と、2 通りの選択
def peeking(test_errors, k):
    top = 1.1 * test_errors.max()
    notes = [
        ("chosen by CV --- ja --- 交差検証による選択", k, 0.75),
        (
            "chosen on the test rows --- ja --- テストデータを見て行った選択",
            test_errors.idxmin(),
            0.1,
        ),
    ]

    def draw(fig):
        ax = fig.subplots()
        arrow = dict(arrowstyle="->", shrinkB=5)
        ax.plot(test_errors, **TEST)
        for note, at, height in notes:
            ax.annotate(note, (at, test_errors[at]), (at + 0.3, height * top), arrowprops=arrow)
        ax.set(
            ylim=(0, top),
            xlabel="subset size k --- ja --- 部分集合のサイズ k",
            ylabel="test error --- ja --- テスト誤差",
        )

    alt_text = "Test error against size, with arrows at the size that cross-validation chose and at the lowest point. --- ja --- サイズごとのテスト誤差です。交差検証が選んだサイズと最小点を、矢印で示しています。"
    return picture(draw, height=3.3, alt_text=alt_text)


# %% [markdown] role="slide"
r"""
### Use the test rows once

It is tempting to test all nine sizes, and keep the best. We would then report 0.401{#peeked}, not 0.492{#two}. But that repeats the mistake of reporting the lowest box on the map: the smallest of nine noisy scores tends to be too low. This is **selection bias**.
--- ja ---
### テストデータを使うのは一度だけ

9 つのサイズをすべてテストデータで評価し、最良のものを選びたくなります。そうすると、報告する値は 0.492{#two} ではなく 0.401{#peeked} になります。しかし、これは地図の最小値をそのまま報告するのと同じ誤りで、ばらつきのある 9 つの値の最小値は小さめに出がちです。これが**選択バイアス**（selection bias）です。
"""

# %% role="with"
peeking(path.errors(X_test, y_test), cv.one_se)

# %% [markdown]
r"""
Each of the nine scores is the model's true test error plus some luck. Taking the smallest favours good luck, which new patients will not repeat. The model with $k = 3{#k_peeked}$ may be a good one, but it would take fresh rows to find out how good.
--- ja ---
9 つの値はどれも、そのモデルの真のテスト誤差に偶然のずれが加わったものです。最小のものをとると運の良かったモデルが選ばれやすく、その幸運は新しい患者では再現されません。$k = 3{#k_peeked}$ のモデルは良いモデルかもしれませんが、どれほど良いかを知るには、新しいデータが必要です。
"""

# %% claims=true
quoted(peeked=path.errors(X_test, y_test).min(), k_peeked=path.errors(X_test, y_test).idxmin())

# %% [markdown] role="slide"
r"""
## Take-aways

- Cross-validation chooses $k$ from the training rows alone. It repeats the search in every round.
- The one-standard-error rule takes the smallest model that is nearly as good as the best. Another shuffle may give another $k$.
- Use the test rows once, after every choice has been made.
--- ja ---
## まとめ

- 交差検証は、訓練データだけで $k$ を選びます。探索は毎回やり直します。
- 1 標準誤差ルールは、最良のものとほぼ同じ成績のモデルのうち、最小のものを選びます。シャッフルが変われば、$k$ も変わることがあります。
- テストデータは、すべての選択を終えてから、一度だけ使います。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** Ten folds give ten models of size 2, perhaps with different inputs. Which do we report?

<details><summary>Answer</summary>

None of them. They served only to choose $k$. We report the best subset of that size on all the training rows.

</details>
--- ja ---
## 理解度チェック

**1.** フォールドが 10 個なら、サイズ 2 のモデルが 10 個でき、変数も同じとは限りません。どれを報告すればよいでしょうか。

<details><summary>答え</summary>

どれも報告しません。これらは $k$ を選ぶためだけのものです。報告するのは、訓練データすべてで求めた、そのサイズの最良部分集合です。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** The chosen model leaves out `svi`. Does `svi` have nothing to do with `lpsa`?

<details><summary>Answer</summary>

That does not follow. Its Z-score in the full model is 2.47{#svi}, and it is in every best subset from size 3 on. The rule says only that, on these 67 rows, two inputs predict nearly as well as more.

</details>
--- ja ---
**2.** 選ばれたモデルに `svi` は入っていません。`svi` は `lpsa` と無関係なのでしょうか。

<details><summary>答え</summary>

そうはいえません。フルモデルでの Z スコアは 2.47{#svi} ですし、サイズ 3 以上の最良部分集合には必ず入っています。ルールが示すのは、この 67 行では、2 変数でもそれ以上とほぼ同じ程度に予測できる、ということだけです。

</details>
"""

# %% claims=true
quoted(svi=least_squares(X, y).summary().z["svi"])
assert list(path.index[path.included().svi]) == [3, 4, 5, 6, 7, 8]

# %% [markdown] role="skip"
r"""
**Next:** [9. Which method, and how selection fools you](09_which_method.ipynb) selects inputs from pure noise, and then compares the four methods.
--- ja ---
**次の章**：[9. どの手法を選ぶか、変数選択の落とし穴](09_which_method.ipynb)では、ノイズだけのデータで変数を選んでみてから、4 つの手法を比べます。
"""

# %% [markdown] role="slide"
r"""
## Going further

The rest is optional, and its sections can be read in any order.
--- ja ---
## 発展

ここから先は、必要に応じて読んでください。どの節からでも読めます。
"""

# %% [markdown] role="slide"
r"""
### Reproducing the printed tables

**How did the book prepare these data?** It standardised each input over **all 97 rows**, dividing the sum of squares by $97 - 1$ (`ddof=1`), and only then took the training rows.
--- ja ---
### 原著の表を再現する

**原著は、このデータをどう前処理したのでしょうか。** 各説明変数を **97 行すべて**で標準化し（分散は $97 - 1$ で割ります。`ddof=1`）、そのあとで訓練データを取り出しています。
"""

# %% role="with" show_code=true
raw, _ = load_prostate("all", standardize=False)
standardised = (raw - raw.mean()) / raw.std(ddof=1)
np.allclose(standardised.loc[X.index], X)

# %% [markdown]
r"""
Standardising on the training rows alone gives `lcavol` the coefficient 0.716{#own_scale}, where the book has 0.680{#book_scale}. Using the test rows in this way is harmless here: least squares with an intercept undoes any shift or rescaling of an input, so the subsets and predictions stay the same. For shrinkage methods it does matter.
--- ja ---
訓練データだけで標準化すると、`lcavol` の係数は原著の 0.680{#book_scale} ではなく 0.716{#own_scale} になります。原著の手順はテストデータも使っていますが、ここでは実害がありません。切片のある最小二乗法は、説明変数の平行移動や定数倍を打ち消すので、選ばれる部分集合も予測値も変わらないからです。縮小推定では、この違いが結果に影響します。
"""

# %% claims=true
own_scale = least_squares((X - X.mean()) / X.std(), y)
quoted(own_scale=own_scale.coef["lcavol"], book_scale=least_squares(X, y).coef["lcavol"])
assert np.allclose(own_scale.summary().z[1:], least_squares(X, y).summary().z[1:])


# %% folded=true
# Layout: each correlation once --- ja --- 表示：相関行列の下三角部分
def lower_triangle(table):
    below_diagonal = np.tri(len(table), k=-1, dtype=bool)
    return table.where(below_diagonal).iloc[1:, :-1]


# %% [markdown] role="slide"
r"""
#### Table 3.1: the inputs are correlated

Their correlations on the training rows reach 0.757{#correlation}.
--- ja ---
#### 表 3.1：説明変数どうしの相関

訓練データでの相関は、最大で 0.757{#correlation} です。
"""

# %% role="with"
printed(lower_triangle(X.corr()), 3)

# %% [markdown] role="slide"
r"""
#### Table 3.2: least squares on all eight

Four slopes have a Z-score beyond $\pm 2$. A Z-score asks what an input adds *when all the others are present*. So `lcp`, which alone rises with `lpsa`, gets a negative slope beside the closely related `lcavol`: an effect of **collinearity**.
--- ja ---
#### 表 3.2：8 つすべてを使う最小二乗法

Z スコアの絶対値が 2 を超える傾きは 4 つです。Z スコアが測るのは、ほかの説明変数がすべてそろっているときに、その変数が何を付け加えるかです。単独では `lpsa` と正の相関をもつ `lcp` も、よく似た `lcavol` と並ぶと傾きが負になります。**多重共線性**（collinearity）の影響です。
"""

# %% role="with"
table_3_2 = least_squares(X, y).summary()
printed(table_3_2.T, 2)

# %% claims=true
table_3_1 = lower_triangle(X.corr())
quoted(correlation=table_3_1.max().max())
slope_z = table_3_2.z[1:]
assert list(slope_z.index[slope_z.abs() > 2]) == ["lcavol", "lweight", "lbph", "svi"]
assert X.lcp.corr(y) > 0.4 and table_3_2.coef["lcp"] < 0 and X.lcp.corr(X.lcavol) > 0.6
for row, expected in zip(table_3_1.to_numpy(), book["table_3_1_lower_triangle"], strict=True):
    assert np.allclose(row[: len(expected)].round(3), expected)
assert np.allclose(table_3_2.T.round(2), [book["table_3_2"][name] for name in ("coef", "se", "z")])

# %% [markdown] role="skip"
r"""
### The standard error of a difference

**Can you make the paired comparison yourself?** Write `my_difference_se(y, a, b)`, where `a` and `b` are two models' predictions of the same test responses `y`. Return the standard error of (test error of `a`) − (test error of `b`). Use `ddof=1`.
--- ja ---
### 差の標準誤差

**対応のある比較を、自分で計算できるでしょうか。** `my_difference_se(y, a, b)` を書いてください。`a` と `b` は、テストデータの同じ目的変数 `y` に対する 2 つのモデルの予測値です。「`a` のテスト誤差 − `b` のテスト誤差」の標準誤差を返します。`ddof=1` を使ってください。
"""


# %%
def my_difference_se(y, a, b):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("paired difference", my_difference_se)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

A difference of two means over the same rows is the mean of the row-by-row differences.

</details>
--- ja ---
<details><summary>ヒント</summary>

同じ行についての 2 つの平均の差は、行ごとの差の平均です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_difference_se(y, a, b):
    differences = (y - a) ** 2 - (y - b) ** 2
    return differences.std(ddof=1) / np.sqrt(len(y))
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### Choosing without refitting

**Can a formula replace cross-validation?** We work out by how much RSS understates the prediction error, its **optimism**, and add that back.

- Fix $k$ inputs in advance. With the intercept there are $d = k + 1$ columns.
- Let $\mathbf{Q}$ hold $d$ orthonormal columns that span the same space. The fit is the projection $\mathbf{H}\mathbf{y}$, with $\mathbf{H} = \mathbf{Q}\mathbf{Q}^T$.
- Write $\mathbf{y} = \boldsymbol\mu + \boldsymbol\varepsilon$: the true means, plus independent errors of mean 0 and variance $\sigma^2$.
- New responses at the same inputs have fresh noise: $\mathbf{y}' = \boldsymbol\mu + \boldsymbol\varepsilon'$.
--- ja ---
### 当てはめ直さずに選ぶ

**交差検証の代わりになる公式はあるでしょうか。** RSS が予測誤差をどれだけ小さく見積もるか、すなわち**楽観性**（optimism）を計算し、その分を足し戻します。

- $k$ 個の説明変数をあらかじめ固定します。切片を含めると、列は $d = k + 1$ 本です。
- 同じ空間を張る $d$ 本の正規直交な列を $\mathbf{Q}$ とします。当てはめ値は、$\mathbf{H} = \mathbf{Q}\mathbf{Q}^T$ による射影 $\mathbf{H}\mathbf{y}$ です。
- $\mathbf{y} = \boldsymbol\mu + \boldsymbol\varepsilon$ と書きます。真の平均に、平均 0、分散 $\sigma^2$ の独立な誤差を加えたものです。
- 同じ説明変数でノイズだけを引き直した新しい値を $\mathbf{y}' = \boldsymbol\mu + \boldsymbol\varepsilon'$ とします。
"""

# %% [markdown] role="slide"
r"""
#### The variance of a fit

The fit is $\mathbf{H}\mathbf{y} = \mathbf{H}\boldsymbol\mu + \mathbf{H}\boldsymbol\varepsilon$, and only the second part changes from sample to sample. It is the projection of the noise onto the $d$ columns $\mathbf{q}_l$ of $\mathbf{Q}$, so by Pythagoras

$$
\|\mathbf{H}\boldsymbol\varepsilon\|^2 = (\mathbf{q}_1^T\boldsymbol\varepsilon)^2 + \dots + (\mathbf{q}_d^T\boldsymbol\varepsilon)^2 .
$$

Each $\mathbf{q}_l^T\boldsymbol\varepsilon$ has mean 0 and variance $\sigma^2\|\mathbf{q}_l\|^2 = \sigma^2$. So $\mathrm{E}\|\mathbf{H}\boldsymbol\varepsilon\|^2 = d\sigma^2$. This is the sum of the variances of the $N$ fitted values. Averaged over the training rows, **the variance of the fit is** $d\sigma^2 / N$, as chapter 3 said.
--- ja ---
#### 当てはめ値のバリアンス

当てはめ値は $\mathbf{H}\mathbf{y} = \mathbf{H}\boldsymbol\mu + \mathbf{H}\boldsymbol\varepsilon$ で、標本ごとに変わるのは第 2 項だけです。これは $\mathbf{Q}$ の $d$ 本の列 $\mathbf{q}_l$ へのノイズの射影なので、三平方の定理から次を得ます。

[same]

各 $\mathbf{q}_l^T\boldsymbol\varepsilon$ の平均は 0、分散は $\sigma^2\|\mathbf{q}_l\|^2 = \sigma^2$ です。よって $\mathrm{E}\|\mathbf{H}\boldsymbol\varepsilon\|^2 = d\sigma^2$ で、これは $N$ 個の当てはめ値の分散の和です。訓練データの行について平均すると、第 3 章で述べたとおり、**当てはめ値のバリアンスは** $d\sigma^2 / N$ です。
"""

# %% [markdown] role="slide"
r"""
#### The optimism of RSS

The residuals and the new prediction errors share the bias $\mathbf{b} = (\mathbf{I} - \mathbf{H})\boldsymbol\mu$:

$$
\mathbf{y} - \mathbf{H}\mathbf{y} = \mathbf{b} + (\mathbf{I} - \mathbf{H})\boldsymbol\varepsilon, \qquad \mathbf{y}' - \mathbf{H}\mathbf{y} = \mathbf{b} + \boldsymbol\varepsilon' - \mathbf{H}\boldsymbol\varepsilon
$$

The whole noise has $\mathrm{E}\|\boldsymbol\varepsilon\|^2 = N\sigma^2$. The fit takes $d\sigma^2$ of that, so by Pythagoras $\|(\mathbf{I} - \mathbf{H})\boldsymbol\varepsilon\|^2$ has mean $(N - d)\sigma^2$. When we square each sum, the cross terms have mean zero, which leaves

$$
\mathrm{E}\,\mathrm{RSS} = \|\mathbf{b}\|^2 + (N - d)\sigma^2, \qquad \mathrm{E}\|\mathbf{y}' - \mathbf{H}\mathbf{y}\|^2 = \|\mathbf{b}\|^2 + (N + d)\sigma^2
$$

The unknown bias is the same in both, so on average RSS is too low by $2 d \sigma^2$.
--- ja ---
#### RSS の楽観性

残差と、新しいデータでの予測誤差には、共通のバイアス $\mathbf{b} = (\mathbf{I} - \mathbf{H})\boldsymbol\mu$ が含まれます。

[same]

ノイズ全体では $\mathrm{E}\|\boldsymbol\varepsilon\|^2 = N\sigma^2$ です。そのうち $d\sigma^2$ が当てはめ値に入るので、三平方の定理により、$\|(\mathbf{I} - \mathbf{H})\boldsymbol\varepsilon\|^2$ の期待値は $(N - d)\sigma^2$ です。それぞれの和を 2 乗すると交差項の期待値は 0 なので、次を得ます。

[same]

未知のバイアスは両者に共通なので、RSS は平均して $2 d \sigma^2$ だけ小さく出ます。
"""

# %% [markdown]
r"""
The noise that a coefficient absorbs is taken off the old error and added to the new: hence the factor 2. So $\mathrm{RSS} + 2d\sigma^2$ is an unbiased estimate of the total squared error on new responses (ESL 7.4 and 7.5). For $\sigma^2$ we use $\hat\sigma^2 = \mathrm{RSS}_p / (N - p - 1)$ from the full model, which has the smallest bias. Dividing by $\hat\sigma^2$ and subtracting $N$ gives Mallows' $C_p$.
--- ja ---
係数が吸収したノイズは、元のデータでの誤差からは引かれ、新しいデータでの誤差には加わります。2 倍になるのはそのためです。したがって $\mathrm{RSS} + 2d\sigma^2$ は、新しいデータでの 2 乗誤差の総和の不偏推定量です（ESL 7.4 節、7.5 節）。$\sigma^2$ には、バイアスが最も小さいフルモデルの $\hat\sigma^2 = \mathrm{RSS}_p / (N - p - 1)$ を代入します。$\hat\sigma^2$ で割って $N$ を引くと、マローズの $C_p$（Mallows' Cp）になります。
"""

# %% [markdown] role="slide"
r"""
#### Three criteria that penalise size

With $\mathrm{RSS}_k$ at size $k$, the total sum of squares $\mathrm{TSS} = \mathrm{RSS}_0$, and the full model's $\hat\sigma^2$:

$$
\begin{aligned}
C_p &= \mathrm{RSS}_k / \hat\sigma^2 - N + 2(k + 1) \\
\mathrm{BIC} &= N \ln(\mathrm{RSS}_k / \mathrm{TSS}) + (k + 1) \ln N \\
\text{adjusted } R^2 &= 1 - \frac{\mathrm{RSS}_k / (N - k - 1)}{\mathrm{TSS} / (N - 1)}
\end{aligned}
$$

Choose the smallest $C_p$ or BIC, or the largest adjusted $R^2$.
--- ja ---
#### サイズに罰則を課す 3 つの規準

サイズ $k$ の RSS を $\mathrm{RSS}_k$、全平方和を $\mathrm{TSS} = \mathrm{RSS}_0$、フルモデルによるノイズの分散の推定値を $\hat\sigma^2$ とします。

[same]

$C_p$ と BIC は最小、自由度調整済み $R^2$ は最大の $k$ を選びます。
"""

# %% [markdown]
r"""
**Adjusted** $R^2$ repairs $R^2 = 1 - \mathrm{RSS}_k / \mathrm{TSS}$, which never falls as $k$ grows. It divides each sum of squares by the number of rows minus the number of coefficients. **BIC**, the Bayesian information criterion, asks which model is most probable, rather than which predicts best. It differs from chapter 6's BIC by a constant, which changes no choice.

<details><summary>Where BIC's two terms come from</summary>

With normal errors, the *log-likelihood*, the logarithm of the data's probability density under the fitted model, is $-\frac{N}{2} \ln (2\pi\sigma^2) - \mathrm{RSS}_k / (2\sigma^2)$. It is largest at $\sigma^2 = \mathrm{RSS}_k / N$, where $-2$ times it is $N \ln \mathrm{RSS}_k$ plus a constant: the first term. The penalty of $\ln N$ for each coefficient comes from a large-sample approximation to the model's probability given the data, which we take from ESL 7.7.

</details>
--- ja ---
**自由度調整済み決定係数**（adjusted $R^2$）は、$k$ を増やしても決して下がらない $R^2 = 1 - \mathrm{RSS}_k / \mathrm{TSS}$ を手直ししたもので、それぞれの平方和を「観測数 − 係数の個数」で割ります。**BIC**（ベイズ情報量規準）が問うのは、どのモデルの予測が良いかではなく、どのモデルが最も確からしいかです。第 6 章の BIC とは定数だけ異なり、選ぶサイズは同じです。

<details><summary>BIC の 2 つの項の由来</summary>

誤差が正規分布に従うとき、対数尤度（log-likelihood）、すなわち当てはめたモデルのもとでのデータの確率密度の対数は $-\frac{N}{2} \ln (2\pi\sigma^2) - \mathrm{RSS}_k / (2\sigma^2)$ です。これは $\sigma^2 = \mathrm{RSS}_k / N$ で最大になり、その $-2$ 倍は、定数を除いて $N \ln \mathrm{RSS}_k$ です。これが第 1 項です。係数 1 個につき $\ln N$ という罰則は、モデルの事後確率の大標本近似から出てきます。ここでは ESL 7.7 節の結果を認めて使います。

</details>
"""

# %% [markdown] role="slide"
r"""
#### Do they agree?

> **Predict.** The Hitters data have $N = 263$ rows and 19 inputs. Which criterion will choose the smallest model?
--- ja ---
#### 結論は一致するか

> **予想してみましょう。** Hitters データは $N = 263$ 行で、説明変数は 19 個です。最も小さいモデルを選ぶのは、どの規準でしょうか。
"""

# %%
hitters = best_subset(*load_hitters())
rss = hitters.rss.to_numpy()
N = 263
p = 19
k = np.arange(p + 1)

cp = rss / (rss[p] / (N - p - 1)) - N + 2 * (k + 1)
bic = N * np.log(rss / rss[0]) + (k + 1) * np.log(N)
adj_r2 = 1 - (rss / (N - k - 1)) / (rss[0] / (N - 1))
np.allclose([cp, bic, adj_r2], hitters.summary()[["cp", "bic", "adj_r2"]].T)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

BIC. It chooses 6{#bic} inputs, $C_p$ chooses 10{#cp}, and adjusted $R^2$ chooses 11{#adj_r2}. A further input must lower RSS by more than a multiple of the noise variance, and the three multiples are about $\ln N = 5.6{#ln_N}$, 2 and 1.

</details>
--- ja ---
<details><summary>答え</summary>

BIC です。選ぶサイズは、BIC が 6{#bic}、$C_p$ が 10{#cp}、自由度調整済み $R^2$ が 11{#adj_r2} です。変数を 1 つ増やして割に合うのは、RSS の減少量が、ノイズの分散にある倍率を掛けた値を超えるときです。その倍率は、順におよそ $\ln N = 5.6{#ln_N}$、2、1 です。

</details>
"""

# %% [markdown] role="slide"
r"""
#### The criteria on Hitters

For each criterion, another size comes a close second. BIC, for example, is almost the same at sizes 6 and 8. So the data do not clearly favour one size.
--- ja ---
#### Hitters データでの各規準

どの規準にも、僅差で 2 位のサイズがあります。たとえば BIC は、サイズ 6 と 8 でほとんど同じです。データからサイズを 1 つに絞れるとはいえません。
"""

# %% role="with"
criteria = {"Cp": cp, "BIC": bic, "adjusted R² --- ja --- 自由度調整済み R²": adj_r2}
pd.DataFrame(criteria).rename_axis("k").loc[5:12].round(3).T

# %% [markdown]
r"""
Our scales are those of R's `leaps`. *An Introduction to Statistical Learning* rescales $C_p$, which changes no choice. Its BIC is proportional to $\mathrm{RSS}_k + k \hat\sigma^2 \ln N$, and can differ: on the prostate data it chooses 3{#their_bic} inputs, and ours 2{#our_bic}.
--- ja ---
この章の式の尺度は、R の `leaps` に合わせてあります。入門書 *An Introduction to Statistical Learning* の $C_p$ は尺度が違うだけで、選ぶサイズは同じです。同書の BIC は $\mathrm{RSS}_k + k \hat\sigma^2 \ln N$ に比例する量で、結果が異なることがあります。前立腺がんデータでは、同書の BIC は 3{#their_bic} を、この章の BIC は 2{#our_bic} を選びます。
"""

# %% claims=true
quoted(cp=cp.argmin(), bic=bic.argmin(), adj_r2=adj_r2.argmax(), ln_N=np.log(N))
quoted(our_bic=path.summary().bic.idxmin())
quoted(their_bic=(path.rss + path.index * path.rss[8] / 58 * np.log(67)).idxmin())
assert load_hitters()[0].shape == (N, p) and bic[8] - bic[6] < 0.5

# %% [markdown] role="slide"
r"""
#### Formula or cross-validation?

The three formulas cost almost nothing, but they **ignore the search**. We derived $C_p$ for a subset fixed in advance. A subset that won a search has fitted more of the noise, so the penalty is too small. They also assume the same noise variance in every row, and none applies to stagewise, where a step is not a size.

Cross-validation allows for the search, and works for any method if the rows are independent. But it costs $V$ more searches, varies with the folds, and is slightly pessimistic, since each round fits fewer rows.
--- ja ---
#### 公式か、交差検証か

3 つの公式は計算がほぼ不要ですが、**探索を考慮していません**。$C_p$ は、あらかじめ固定した部分集合について導きました。探索を勝ち抜いた部分集合はそれ以上にノイズに合わせ込んでいるので、罰則が足りません。また、ノイズの分散がどの行でも同じだと仮定しています。ステップ数がサイズと異なる前向き段階的回帰には、3 つとも使えません。

交差検証は探索の影響を含み、観測どうしが独立ならどの手法にも使えます。ただし、探索がさらに $V$ 回必要で、結果はフォールドによって変わります。各回で使う行が少ない分、誤差もやや大きめに出ます。
"""

# %% [markdown] role="skip"
r"""
#### With pencil and paper

**A.** Going from size $k$ to $k + 1$ lowers RSS by $\Delta = \mathrm{RSS}_k - \mathrm{RSS}_{k+1}$. How large must $\Delta$ be for each criterion to improve?

<details><summary>Answer</summary>

$C_p$ changes by $2 - \Delta / \hat\sigma^2$, so it needs $\Delta > 2\hat\sigma^2$.

BIC changes by $\ln N - N \ln(1 + \Delta / \mathrm{RSS}_{k+1})$. Since $\ln(1 + u) \approx u$ for small $u$, it needs about $\Delta > \ln N \cdot \mathrm{RSS}_{k+1} / N$.

For adjusted $R^2$, put $m = N - k - 2$. It improves when $\mathrm{RSS}_{k+1} / m < (\mathrm{RSS}_{k+1} + \Delta) / (m + 1)$. Multiply out, and this is $\Delta > \mathrm{RSS}_{k+1} / m$.

Each right side is an estimate of the noise variance, times 2, $\ln N$ or 1. If the larger model just adds one input, chapter 6 gives $\Delta$ as its $Z^2$ times the variance estimate. So the three thresholds on $|Z|$ are about 1.4, $\sqrt{\ln N}$ and 1.

</details>
--- ja ---
#### 紙と鉛筆で

**A.** サイズを $k$ から $k + 1$ に増やすと、RSS が $\Delta = \mathrm{RSS}_k - \mathrm{RSS}_{k+1}$ だけ下がるとします。各規準が改善するには、$\Delta$ はどれだけ大きければよいでしょうか。

<details><summary>答え</summary>

$C_p$ の変化は $2 - \Delta / \hat\sigma^2$ なので、条件は $\Delta > 2\hat\sigma^2$ です。

BIC の変化は $\ln N - N \ln(1 + \Delta / \mathrm{RSS}_{k+1})$ です。$u$ が小さいとき $\ln(1 + u) \approx u$ なので、条件はおよそ $\Delta > \ln N \cdot \mathrm{RSS}_{k+1} / N$ です。

自由度調整済み $R^2$ については、$m = N - k - 2$ とおきます。改善するのは $\mathrm{RSS}_{k+1} / m < (\mathrm{RSS}_{k+1} + \Delta) / (m + 1)$ のときで、分母を払って整理すると $\Delta > \mathrm{RSS}_{k+1} / m$ になります。

右辺はどれも、ノイズの分散の推定値の 2 倍、$\ln N$ 倍、1 倍です。大きいモデルが小さいモデルに変数を 1 つ加えただけのものなら、第 6 章により、$\Delta$ はその変数の $Z^2$ に分散の推定値を掛けたものです。したがって、$|Z|$ のしきい値はそれぞれ約 1.4、$\sqrt{\ln N}$、1 となります。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Show that the full model's $C_p$ is $p + 1$, whatever the data. Does that show that it has no bias?

<details><summary>Answer</summary>

$\mathrm{RSS}_p / \hat\sigma^2 = N - p - 1$ by the definition of $\hat\sigma^2$, so $C_p = (N - p - 1) - N + 2(p + 1) = p + 1$. It shows nothing: we *assumed* that this model has no bias when we took $\hat\sigma^2$ from it.

</details>
--- ja ---
**B.** フルモデルの $C_p$ は、データによらず $p + 1$ になることを示してください。これは、そのモデルにバイアスがない証拠になるでしょうか。

<details><summary>答え</summary>

$\hat\sigma^2$ の定義から $\mathrm{RSS}_p / \hat\sigma^2 = N - p - 1$ なので、$C_p = (N - p - 1) - N + 2(p + 1) = p + 1$ です。証拠にはなりません。このモデルから $\hat\sigma^2$ を求めた時点で、バイアスがないと仮定しているからです。

</details>
"""

# %% [markdown] role="skip"
r"""
**C.** Let $T_k$ be the test error measured at size $k$. Show that $\mathrm{E} \min_k T_k \le \min_k \mathrm{E}\, T_k$.

<details><summary>Answer</summary>

For every $j$, $\min_k T_k \le T_j$. Take expectations, and then the best $j$. This is selection bias: on average the winning score looks at least as good as the best model really is, and usually better.

</details>
--- ja ---
**C.** サイズ $k$ で測ったテスト誤差を $T_k$ とします。$\mathrm{E} \min_k T_k \le \min_k \mathrm{E}\, T_k$ を示してください。

<details><summary>答え</summary>

どの $j$ についても $\min_k T_k \le T_j$ です。両辺の期待値をとってから、最良の $j$ を選びます。これが選択バイアスです。測った中で最小の値は、平均すると、本当に最良のモデルの真の誤差以下になり、ふつうはそれより小さく出ます。

</details>
"""
