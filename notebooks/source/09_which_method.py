# %% [markdown] role="slide"
r"""
# 9. Which method, and how selection fools you

**How far can you trust what a search finds, and which search should you use?**

ESL section 3.3.2, page 58, and section 7.10.2 · core: about 45 minutes to read, 60 with the programs
--- ja ---
# 9. どの手法を選ぶか、変数選択の落とし穴

**探索で見つかった結果は、どこまで信用できるのでしょうか。そして、どの探索法を使えばよいのでしょうか。**

ESL 3.3.2 項、58 ページ、および 7.10.2 項 · 本編：読むだけで約 45 分、プログラムも書くと約 60 分
"""

# %% [markdown]
r"""
With real data we never learn the truth, so we cannot see when a method has fooled us. In this chapter we make the data ourselves. You will be able to:

- recognise an error estimate or a p-value that ignores the search;
- read the book's Figure 3.6, and say why ours looks different;
- choose among the four methods, and give your reason.
--- ja ---
実データでは真の値が分からないので、手法にだまされていても気づけません。そこで、この章ではデータを自分で作ります。この章を終えると、次のことができるようになります。

- 探索を考慮していない誤差の推定値や p 値を見抜く。
- 原著の図 3.6 を読み、この章の図と形が違う理由を説明する。
- 4 つの手法から 1 つを選び、その理由を説明する。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from functools import cache

import numpy as np
import pandas as pd

from seminar_helpers import backward_stepwise, best_subset, forward_stepwise
from seminar_helpers import check, explore, figure_3_6_problem, new_sample, picture, play
from seminar_helpers import set_language, textbook
from seminar_helpers.figures import BLACK, BLUE, GREY, PALE, PURPLE, RED, SKY
from seminar_helpers.figures import METHODS, NOW, TRUTH, band, bars, legend, titled

set_language("en")

_METHOD_NAMES = {
    "best subset": "best subset --- ja --- 最良部分集合選択",
    "forward stepwise": "forward stepwise --- ja --- 変数増加法",
    "backward stepwise": "backward stepwise --- ja --- 変数減少法",
    "forward stagewise": "forward stagewise --- ja --- 前向き段階的回帰",
}


def _mean_and_se(runs):
    mean = np.mean(runs, axis=0)
    sd = np.std(runs, axis=0, ddof=1)
    return mean, sd / np.sqrt(len(runs))


def _plain_ticks(axis, values):
    axis.set_ticks(values, [f"{value:g}" for value in values])
    axis.set_ticks([], minor=True)


@np.vectorize
@cache
def t_cutoff(df):
    # The t distribution's two-sided 5% cut-off. --- ja --- t 分布の両側 5% 点です。
    # If t = sqrt(df) tan(angle), the angle's density is proportional to cos^(df - 1). --- ja --- t = sqrt(df) tan(angle) とおくと、angle の密度は cos^(df - 1) に比例します。
    angle = np.linspace(0, np.pi / 2, 100_000)
    area = np.cumsum(np.cos(angle) ** (df - 1))
    cutoff_angle = np.interp(0.95 * area[-1], area, angle)
    return np.sqrt(df) * np.tan(cutoff_angle)


# %% [markdown] role="slide"
r"""
## Searching pure noise

A good way to test a procedure is to give it data in which there is nothing to find. Take $N = 50$ rows and $p = 200$ inputs. The inputs and $y$ are all independent random numbers, normally distributed with mean 0 and variance 1.

A new $y$ is then independent of any prediction $\hat y$ that we can make. So the mean of the product $y \hat y$ is the product of the two means. Since $\mathrm{E}\,y = 0$ and $\mathrm{E}\,y^2 = 1$, the test error is

$$
\mathrm{E}(y - \hat y)^2 = \mathrm{E}\,y^2 - 2\,\mathrm{E}\,y\;\mathrm{E}\,\hat y + \mathrm{E}\,\hat y^2 = 1 + \mathrm{E}\,\hat y^2 \ge 1 .
$$

No model has a test error below 1. A procedure that usually reports much less must be wrong.
--- ja ---
## ノイズだけのデータで変数を選ぶ

手順が正しいかどうかを試すには、役に立つ変数が 1 つもないデータを与えてみるのが有効です。観測数 $N = 50$、説明変数 $p = 200$ 個とします。説明変数も $y$ も、すべて独立な標準正規乱数です。

新しい $y$ は、どんな予測値 $\hat y$ とも独立です。したがって、積 $y \hat y$ の期待値は、それぞれの期待値の積です。$\mathrm{E}\,y = 0$、$\mathrm{E}\,y^2 = 1$ なので、テスト誤差は次のようになります。

[same]

テスト誤差が 1 を下回るモデルはありません。1 よりずっと小さい値をたびたび返す手順は、間違っていることになります。
"""

# %% [markdown] role="skip"
r"""
Here is a procedure that sounds careful. Choose five inputs by forward stepwise. Then, since training error cannot be trusted, cross-validate the model on those five, with ten folds. We try it on 50 data sets of pure noise, and average their cross-validation (CV) errors. In this chapter, "±" and shaded bands show one standard error of such an average.
--- ja ---
いかにも慎重そうな手順を試してみましょう。まず、変数増加法で変数を 5 個選びます。訓練誤差（training error）は当てにならないので、その 5 変数のモデルを、10 個のフォールド（fold）で交差検証（cross-validation）にかけます。これを、ノイズだけのデータ 50 組に適用し、交差検証誤差を平均します。この章の「±」と図の帯は、このような平均の 1 標準誤差を表します。
"""


# %% folded=true
# Simulation: two procedures for the CV error of each size --- ja --- シミュレーション：サイズごとの交差検証誤差を求める 2 つの手順
def _ten_folds(N):
    fold = np.arange(N) % 10
    return [fold == v for v in np.unique(fold)]


def _held_out_errors(X, y, order, out):
    # Fit the first 0, 1, 2, ... inputs of `order`, and score each fit on the rows `out`. --- ja --- order の先頭から 0、1、2、… 個の変数を当てはめ、それぞれを out の行で評価します。
    # The models are nested, so one QR decomposition serves them all (chapter 5). --- ja --- モデルが入れ子なので、QR 分解は 1 回で足ります（第 5 章）。
    A = textbook.with_ones(X[:, order])
    Q, R = np.linalg.qr(A[~out])
    held_out_Q = A[out] @ np.linalg.inv(R)
    terms = held_out_Q * (y[~out] @ Q)
    predictions = np.cumsum(terms, axis=1)
    return np.mean((y[out, None] - predictions) ** 2, axis=0)


def search_first(X, y, size):
    order = textbook.forward_stepwise(X, y, size)[-1]
    errors = []
    for out in _ten_folds(len(y)):
        errors.append(_held_out_errors(X, y, order, out))
    return np.mean(errors, axis=0)


def search_every_round(X, y, size):
    errors = []
    for out in _ten_folds(len(y)):
        order = textbook.forward_stepwise(X[~out], y[~out], size)[-1]
        errors.append(_held_out_errors(X, y, order, out))
    return np.mean(errors, axis=0)


def both_procedures(data_sets, size):
    errors = []
    for X, y in data_sets:
        errors.append([search_first(X, y, size), search_every_round(X, y, size)])
    return errors


# %%
def noise(N, p, repeats):
    for rng in np.random.default_rng(p).spawn(repeats):
        X = rng.normal(size=(N, p))
        y = rng.normal(size=N)  # y does not depend on X --- ja --- y は X に依存しません
        yield X, y


noise_sets = noise(N=50, p=200, repeats=50)
# search_first gives the CV errors of sizes 0 to 5; keep the last. --- ja --- search_first が返すサイズ 0〜5 の誤差のうち、最後を使います。
reported = pd.Series(search_first(X, y, size=5)[-1] for X, y in noise_sets)
print("CV error: --- ja --- 交差検証誤差:", f"{reported.mean():.2f} ± {reported.sem():.2f}")

# %% [markdown] role="skip"
r"""
No test error can be that small. The variance of $y$ is 1, so we seem to have predicted nearly half of it, from pure noise. One of our steps must have seen the held-out rows. Which one?

### Exercise: repair the procedure

Write `my_score_search(X, y, k, folds, select)`, which cross-validates "choose `k` inputs, then fit them with an intercept". `folds[i]` is the fold of row $i$. The call `select(X, y, k)` searches the rows that you give it, and returns `k` column indices. Return the mean of the $N$ held-out squared errors.
--- ja ---
テスト誤差がこれほど小さいはずはありません。$y$ の分散は 1 なので、その半分近くを、ただのノイズから予測できたことになってしまいます。どこかの段階で、取り置いたはずの行を使ったに違いありません。どの段階でしょうか。

### 演習：手順を直す

「変数を `k` 個選び、切片とともに当てはめる」という手続きを交差検証する `my_score_search(X, y, k, folds, select)` を書いてください。`folds[i]` は第 $i$ 行が属するフォールドの番号です。`select(X, y, k)` は、渡された行で探索を行い、`k` 個の列番号を返します。各行を取り置いたときの 2 乗誤差を求め、その $N$ 個の平均を返してください。
"""


# %%
def my_score_search(X, y, k, folds, select):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("score the search", my_score_search)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Loop over `np.unique(folds)`, with `out = folds == fold`. Neither the search nor the fit may see the rows `out`.

</details>
--- ja ---
<details><summary>ヒント</summary>

`np.unique(folds)` についてループし、`out = folds == fold` とします。探索にも当てはめにも、`out` の行を見せてはいけません。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_score_search(X, y, k, folds, select):
    error = np.empty(len(y))
    for fold in np.unique(folds):
        out = folds == fold
        columns = select(X[~out], y[~out], k)
        A = np.column_stack([np.ones(len(y)), X[:, columns]])
        beta = np.linalg.lstsq(A[~out], y[~out])[0]
        error[out] = y[out] - A[out] @ beta
    return np.mean(error**2)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
How much does the repair matter? We try both procedures, on 50 data sets for each number of inputs.
--- ja ---
手順を直すと、結果はどれほど変わるでしょうか。説明変数の個数ごとに 50 組のデータを作り、2 つの手順を試します。
"""

# %%
cv_errors = {}
for p in [10, 20, 50, 200, 500]:
    cv_errors[p] = both_procedures(noise(N=50, p=p, repeats=50), size=6)


# %% folded=true
# Drawing: what each procedure reports, against k and against p --- ja --- 描画：それぞれの手順が報告する誤差と、k および p の関係
def _size_and_width_panels(fig, size, widths):
    left, right = fig.subplots(1, 2)
    left.set_xlim(-0.3, size + 0.3)
    left.set(xticks=range(size + 1), xlabel="size k --- ja --- サイズ k")
    right.set_xscale("log")
    right.set_xlim(0.9 * widths[0], 1.1 * widths[-1])
    right.set_xlabel("number of inputs p --- ja --- 説明変数の個数 p")
    _plain_ticks(right.xaxis, widths)
    return left, right


def two_recipes(cv_errors):
    widths = sorted(cv_errors)
    errors = np.stack([cv_errors[p] for p in widths], axis=1)
    mean, se = _mean_and_se(errors)  # by p, procedure and k --- ja --- 添字は p、手順、k
    sizes = range(mean.shape[2])
    no_inputs = mean[:, :, 0].mean()
    procedures = {
        "search first --- ja --- 先に探索": dict(color=RED, marker="s"),
        "search in every round --- ja --- 毎回探索": dict(color=BLUE, marker="o"),
    }

    def stage(fig):
        for ax in _size_and_width_panels(fig, sizes[-1], widths):
            ax.set_ylim(0, 1.05 * np.max(mean + se))
            ax.set_ylabel("CV error --- ja --- 交差検証誤差")
            ax.axhline(no_inputs, **TRUTH)
        legend(fig, procedures | {"the model with no inputs --- ja --- 切片だけのモデル": TRUTH})

    def frame(left, right, p, k):
        i = widths.index(p)
        so_far = slice(i + 1)
        for r, style in enumerate(procedures.values()):
            band(left, sizes, mean[i, r], se[i, r], **style)
            band(right, widths[so_far], mean[so_far, r, k], se[so_far, r, k], **style)
        left.axvline(k, **NOW)
        right.axvline(p, **NOW)
        caption = "Searching first reports {:.2f}; searching in every round, {:.2f} --- ja --- 先に探索すると {:.2f}、毎回探索すると {:.2f}"
        return caption.format(*mean[i, :, k])

    return explore(
        frame,
        stage,
        p=widths,
        k=sizes,
        start={"k": min(5, sizes[-1])},
        height=3.1,
        key_frames=[{"p": widths[0]}, {"p": widths[-1]}],
        alt_text="Cross-validation error on pure noise against subset size and the number of inputs, with the search done once beforehand or repeated in every round. --- ja --- ノイズだけのデータでの交差検証誤差を、先に一度だけ探索した場合と毎回探索した場合について、サイズと説明変数の個数ごとに示した図。",
    )


# %% [markdown] role="slide"
r"""
## The search is part of the fit

Forward stepwise picks $k$ noise inputs. We either **search first**, on all the rows, or **search in every round** of cross-validation, on that round's training rows.

> **Predict.** Hold $k = 5$, and raise $p$ from 10 to 500. If we search first, the CV error falls. If we search in every round, does it fall too, stay level, or rise?
--- ja ---
## 探索も当てはめの一部

変数増加法でノイズの変数を $k$ 個選びます。すべての行で**先に探索**する方法と、交差検証の各回の訓練データだけで**毎回探索**する方法を比べます。

> **予想してみましょう。** $k = 5$ のまま $p$ を 10 から 500 に増やすと、先に探索した場合の交差検証誤差は下がります。毎回探索した場合は、下がる、変わらない、上がるのどれでしょうか。
"""

# %% [markdown]
r"""
The left panel shows every size $k$, for the present $p$. The right panel records the errors at the present $k$, as $p$ grows.
--- ja ---
左の図は、現在の $p$ での、サイズ $k$ ごとの誤差です。右の図には、$p$ を増やすにつれて、現在の $k$ での誤差が記録されます。
"""

# %% role="with"
two_recipes(cv_errors)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

It **rises**, to 1.81{#honest} at $p = 500$, while searching first reports 0.44{#cheat}. Among more candidates, some fit the training rows better by pure luck, and get larger slopes. So the predictions $\hat y$ stray further from 0, and the test error, $1 + \mathrm{E}\,\hat y^2$, grows.

![With 500 noise inputs, searching first reports errors far below 1, and searching in every round reports errors above 1.](two_recipes.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**上がります**。$p = 500$ では 1.81{#honest} です（先に探索すると 0.44{#cheat}）。候補が多いほど、訓練データにまぐれでよく当てはまる変数が見つかり、大きな傾きが付きます。その分だけ予測値 $\hat y$ が 0 から離れ、テスト誤差 $1 + \mathrm{E}\,\hat y^2$ が増えるのです。

![ノイズの変数が 500 個のとき、先に探索すると 1 よりずっと小さい誤差が、毎回探索すると 1 より大きい誤差が報告されます。](two_recipes.key_frames[1])

</details>
"""

# %% [markdown]
r"""
When we searched first, we chose the columns that happened to fit all 50 rows. The held-out rows were among those 50, so they were no longer new, and refitting the slopes cannot undo that. A lucky fit was counted as a good prediction, and more candidates offer more luck. This is **selection bias**.

When we search in every round, the curve in the left panel is lowest at $k = 0$. That is the right answer: no input is of any use.

**Every step that uses** $y$ **must be repeated in every round**, on that round's training rows.
--- ja ---
先に探索すると、50 行すべてにたまたまよく当てはまる列が選ばれます。取り置く行もその 50 行に含まれているので、もはや新しいデータとはいえません。あとから傾きだけを当てはめ直しても、これは取り消せません。まぐれの当てはまりが予測の実力とみなされ、しかも候補が多いほど、まぐれは起きやすくなります。これが**選択バイアス**（selection bias）です。

毎回探索した場合は、左の図の曲線が $k = 0$ で最小になり、役に立つ変数がないことが分かります。

$y$ を使う処理はすべて、**各回で、その回の訓練データだけを使ってやり直す**必要があります。
"""

# %% claims=true
from seminar_helpers import cross_validate

_cvs = np.mean(list(cv_errors.values()), axis=1)
quoted(cheat=_cvs[-1, 0, 5], honest=_cvs[-1, 1, 5])
assert 0.5 < reported.mean() < 0.6
assert _cvs[-1, 0, 5] < _cvs[0, 0, 5] - 0.3 and _cvs[-1, 1, 5] > _cvs[0, 1, 5] + 0.3
assert (_cvs[:, 1].argmin(axis=1) == 0).all() and (abs(_cvs[:, 1, 0] - 1) < 0.1).all()
_X, _y = next(noise(50, 200, 1))
_cv = cross_validate(forward_stepwise, _X, _y, folds=np.arange(50) % 10, max_size=5)
assert np.allclose(_cv.summary()["mean"], search_every_round(_X, _y, 5))
quoted(best_of_20=1 - 0.95**20, none_of_20=0.95**20)

# %% [markdown] role="slide"
r"""
## What can honestly be reported

A search spoils p-values too. Suppose that we name one input before we see the data, and then find that its Z-score is 2. If its true slope were 0, how often would noise alone give $|Z| \ge 2$? That chance, about 0.05, is the input's **p-value**. (This "p" is not the number of inputs.)

An input with a p-value below 0.05 is called "significant". So a useless input, named in advance, is significant one time in twenty.

But a search names nothing in advance: it reports the best candidate. Take 20 useless inputs that are independent of each other. Each has a chance of 0.95 of not being significant, so the chance that none is significant is $0.95^{20} = 0.36{#none_of_20}$. In the other 64%{#best_of_20} of data sets, the search reports a useless input as significant.
--- ja ---
## 何を報告してよいか

探索は p 値もゆがめます。データを見る前に変数を 1 つ指定しておき、その Z スコアが 2 だったとします。真の傾きが 0 だとしたら、ノイズだけで $|Z| \ge 2$ となる確率はどのくらいでしょうか。この確率（約 0.05）が、その変数の **p 値**（p-value）です。この「p」は、説明変数の個数とは関係ありません。

p 値が 0.05 を下回る変数を「有意」といいます。したがって、あらかじめ指定した変数が実は役に立たない場合、有意になるのは 20 回に 1 回です。

ところが探索は、変数をあらかじめ指定せず、最良の候補を報告します。互いに独立な、役に立たない変数が 20 個あるとしましょう。それぞれが有意にならない確率は 0.95 なので、どれも有意にならない確率は $0.95^{20} = 0.36{#none_of_20}$ です。残りの 64%{#best_of_20} のデータでは、探索は役に立たない変数を有意と報告してしまいます。
"""

# %% [markdown] role="subslide"
r"""
The usual standard errors and confidence intervals ignore the search too. So report:

- how you searched, and among how many inputs;
- a prediction error from test rows, or from cross-validating the whole search;
- p-values and confidence intervals only from rows that the search never saw. Keeping rows aside for this is called **sample splitting**.
--- ja ---
通常の標準誤差や信頼区間も、探索を考慮していません。そこで、次のものを報告します。

- 何個の候補から、どう探索したか。
- テストデータか、探索全体の交差検証で求めた予測誤差。
- p 値と信頼区間は、探索に使わなかった行で求めたものだけ。そのために行を取り分けておくことを、**標本分割**（sample splitting）といいます。
"""

# %% [markdown] role="slide"
r"""
## The experiment of Figure 3.6

Now suppose that there *is* something to find. Which of our four methods comes closest to it? The book's Figure 3.6 compares them on simulated data.

- There are $N = 300$ rows and $p = 31$ normally distributed inputs. Each input has variance 1, and each pair has correlation 0.85.
- The vector $\beta$ holds the 31 true slopes. Ten are drawn at random, with mean 0 and variance 0.4. The other slopes, and the intercept, are 0.
- The noise has variance $\sigma^2 = 6.25$, so its standard deviation is 2.5.

We draw $\beta$ once. Then we make 50 data sets from that one truth.
--- ja ---
## 図 3.6 の実験

今度は、役に立つ変数が本当にある場合を考えます。4 つの手法のうち、真の値に最も近い推定値が得られるのはどれでしょうか。原著の図 3.6 は、これをシミュレーションで比べています。

- 観測数は $N = 300$ で、正規分布に従う説明変数が $p = 31$ 個あります。分散はどれも 1、互いの相関はすべて 0.85 です。
- 31 個の真の傾きを並べたベクトルを $\beta$ とします。10 個は平均 0、分散 0.4 の乱数で、残りの傾きと切片は 0 です。
- ノイズの分散は $\sigma^2 = 6.25$、つまり標準偏差は 2.5 です。

$\beta$ は一度だけ乱数で決め、その同じ真の値から 50 組のデータを作ります。
"""


# %% folded=true
# Simulation: the four methods' errors at each size --- ja --- シミュレーション：4 つの手法の、サイズごとの誤差
def _stagewise_by_size(X, y):
    steps = textbook.forward_stagewise(X, y, 600)
    sizes = np.count_nonzero(steps, axis=1)
    last_steps = []
    for k in range(X.shape[1] + 1):
        last_steps.append(np.flatnonzero(sizes <= k)[-1])
    return steps[last_steps]


def _four_paths(X, y):
    # The slopes, by method, size and input --- ja --- 傾きの推定値。添字は手法、サイズ、説明変数
    paths = []
    for search in (best_subset, forward_stepwise, backward_stepwise):
        coefficients = search(X, y).coefs().to_numpy()
        paths.append(coefficients[:, 1:])
    paths.append(_stagewise_by_size(X, y))
    return np.array(paths)


def fit_four_methods(data_set, beta, repeats=50):
    rng = np.random.default_rng(36)
    new_rows = np.vstack([data_set(rng)[0] for _ in range(repeats)])
    new_mean = new_rows.mean(axis=0)
    new_covariance = np.cov(new_rows.T, ddof=0)
    runs = {"miss": [], "excess": []}
    for _ in range(repeats):
        X, y = data_set(rng)
        slopes = _four_paths(X, y)
        intercept = y.mean() - slopes @ X.mean(axis=0)
        miss = slopes - beta
        # The mean square of (prediction - truth) over the new rows --- ja --- 新しい行での（予測値 - 真の値）の 2 乗平均
        offset = intercept + miss @ new_mean
        spread = np.sum((miss @ new_covariance) * miss, axis=-1)
        runs["miss"].append(miss)
        runs["excess"].append(offset**2 + spread)
    return {name: np.array(values) for name, values in runs.items()}


def _coefficient_errors(runs):
    # By data set, method and size --- ja --- 添字はデータ、手法、サイズ
    return np.sum(runs["miss"] ** 2, axis=-1)


# %%
beta = np.zeros(31)
beta[:10] = np.random.default_rng(4).normal(0, np.sqrt(0.4), 10)


def data_set(rng):
    # Keep only the inputs; we make y below. --- ja --- 説明変数だけを受け取り、y は下で作ります。
    X, _, _ = figure_3_6_problem(rng, N=300, p=len(beta), correlation=0.85)
    y = X @ beta + rng.normal(0, 2.5, len(X))
    return X, y


runs = fit_four_methods(data_set, beta)

# %% [markdown] role="subslide"
r"""
We know the truth, so we can score each fit in two ways.

- The **coefficient error**, $\|\hat\beta - \beta\|^2$, adds up the squared errors of all 31 slopes. An input that was left out has the estimate 0.
- The **excess test error** is the test error minus $\sigma^2$, which no model can avoid. We measure it on new rows.

We compare the methods at each size $k$, the number of inputs in the model. Stagewise may choose an input again, so after $k$ steps it may have fewer than $k$ inputs. For stagewise we therefore take the last step at which only $k$ slopes are nonzero.
--- ja ---
真の値が分かっているので、当てはめを 2 通りに評価できます。

- **係数の誤差** $\|\hat\beta - \beta\|^2$ は、31 個の傾きの 2 乗誤差の合計です。選ばれなかった変数の推定値は 0 とします。
- **超過テスト誤差**（excess test error）は、テスト誤差から、どんなモデルでも避けられない $\sigma^2$ を引いたものです。新しい行で測ります。

手法はサイズ $k$ ごとに比べます。前向き段階的回帰は同じ変数を再び選ぶことがあるので、ステップ数とサイズは一致しません。そこで、0 でない傾きが $k$ 個である最後のステップを、サイズ $k$ のモデルとみなします。
"""


# %% folded=true
# Drawing: both errors of the four methods, up to size k --- ja --- 描画：サイズ k までの、4 つの手法の 2 つの誤差
def _four_styles():
    # The markers differ in size, since the curves overlap. --- ja --- 曲線が重なるので、印の大きさを変えています。
    styles = {}
    for method, size in zip(_METHOD_NAMES, [7, 5, 3, 4]):
        thin = dict(linewidth=1.2, markersize=size)
        styles[_METHOD_NAMES[method]] = METHODS[method] | thin
    return styles


def errors_by_size(runs):
    panels = {
        "coefficient error --- ja --- 係数の誤差": _mean_and_se(_coefficient_errors(runs)),
        "excess test error --- ja --- 超過テスト誤差": _mean_and_se(runs["excess"]),
    }
    p = runs["miss"].shape[-1]
    styles = _four_styles()

    def stage(fig):
        for ax, name in zip(fig.subplots(1, 2), panels):
            mean, se = panels[name]
            ax.set_xlim(-0.7, p + 0.7)
            ax.set_ylim(0, 1.08 * np.max(mean + se))
            ax.set(xlabel="size k --- ja --- サイズ k", ylabel=name)
            ax.locator_params(axis="x", integer=True)
        legend(fig, styles)

    def frame(left, right, k):
        sizes = np.arange(k + 1)
        for ax, (means, ses) in zip([left, right], panels.values()):
            for mean, se, style in zip(means, ses, styles.values()):
                band(ax, sizes, mean[sizes], se[sizes], **style)
        coefficient_errors, _ = next(iter(panels.values()))
        subset, _, _, stagewise = coefficient_errors[:, k]
        return f"Coefficient error at k = {k}: best subset {subset:.2f}, stagewise {stagewise:.2f} --- ja --- k = {k} での係数の誤差：最良部分集合選択 {subset:.2f}、前向き段階的回帰 {stagewise:.2f}"

    return explore(
        frame,
        stage,
        k=play(range(p + 1)),
        start={"k": 1},
        key_frames=[{"k": p // 3}, {"k": p}],
        height=3.3,
        alt_text="Mean coefficient error and excess test error against subset size, for best subset, forward stepwise, backward stepwise and forward stagewise. --- ja --- 最良部分集合選択、変数増加法、変数減少法、前向き段階的回帰について、係数の誤差と超過テスト誤差の平均をサイズごとに示した図。",
    )


# %% [markdown] role="slide"
r"""
### Four methods, fifty data sets

> **Predict.** Ten inputs truly matter. Will best subset have its smallest coefficient error at a size below, at or above 10? And which of the four methods will reach the smallest error?
--- ja ---
### 4 つの手法を 50 組のデータで比べる

> **予想してみましょう。** 本当に効いている変数は 10 個です。最良部分集合選択の係数の誤差が最小になるサイズは、10 より小さい、等しい、大きいのどれでしょうか。また、誤差が最も小さくなるのは、どの手法でしょうか。
"""

# %% [markdown] on_screen=true
r"""
Each curve is an average over the 50 data sets. Press Play, or raise $k$ yourself.
--- ja ---
各曲線は 50 組のデータの平均です。再生ボタンを押すか、$k$ を自分で上げてみてください。
"""

# %% role="with"
errors_by_size(runs)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**Below 10**: best subset does best at $k = 4{#search_at}$, with a coefficient error of 2.0{#search_error}. Forward and backward stepwise are close to it. **Stagewise reaches the smallest error**, 1.6{#stagewise_error} at $k = 9{#stagewise_at}$, although best subset has the smallest RSS at every size.

![The three searches reach their lowest error early and then rise together, while stagewise falls later and further.](errors_by_size.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**10 より小さくなります**。$k = 4{#search_at}$ で最小になり、係数の誤差は 2.0{#search_error} です。変数増加法と変数減少法も、ほぼ同じです。**誤差が最も小さくなるのは前向き段階的回帰**で、$k = 9{#stagewise_at}$ で 1.6{#stagewise_error} です。どのサイズでも、残差平方和（RSS）は最良部分集合選択が最小であるにもかかわらず、こうなります。

![3 つの探索法の誤差は早くに最小になり、そろって増えます。前向き段階的回帰の誤差は、遅れて、より低くまで下がります。](errors_by_size.key_frames[1])

</details>
"""

# %% [markdown] role="slide"
r"""
### Why our figure differs

If you have the book open, you have noticed a problem. In the book, as here, the three *searches* (best subset, forward stepwise and backward stepwise) are alike. But the book's curves fall from 0.98{#book_first} to 0.66{#book_last}, and never rise again. And the book's stagewise curve lies *above* the others, until it joins them near $k = 22$.

Did we make a mistake? We can check one point without any simulation. At $k = 31$ every method is least squares, and its expected coefficient error in this design is 4.68{#exact_end}, whatever $\beta$ is ([derivation](09_which_method.ipynb#Checking-the-two-ends)). Our curves end near that value. The book's curves do not, so they cannot show the coefficient error of this design.

Is there another quantity whose curves have the book's shape?
--- ja ---
### 原著の図と形が違う理由

原著を開いている方は、おかしな点に気づいたはずです。3 つの探索法（最良部分集合選択、変数増加法、変数減少法）が互角なのは原著も同じです。しかし、原著の曲線は 0.98{#book_first} から 0.66{#book_last} まで下がり、増加に転じません。しかも、前向き段階的回帰の曲線はほかの 3 つより上にあり、$k = 22$ のあたりでようやく合流します。

こちらの計算が間違っているのでしょうか。右端の値なら、シミュレーションなしで確かめられます。$k = 31$ ではどの手法も最小二乗法になり、この設定での係数の誤差の期待値は、$\beta$ によらず 4.68{#exact_end} です（[導出](09_which_method.ipynb#両端の値を確かめる)）。この章の曲線は、この値の近くで終わっています。原著の曲線はそうなっていないので、この設定での係数の誤差ではありえません。

では、原著のような形になる量は何でしょうか。
"""

# %% [markdown] role="subslide"
r"""
Split our error as in [chapter 3](03_polynomial_overfitting.ipynb#Bias-and-variance). Let $\bar\beta$ be the average of the 50 estimates $\hat\beta$, for one method at one size. Then the average error is the **squared bias** (the first term on the right) plus the **variance** (the second). Each sum runs over the 50 data sets:

$$
\frac{1}{50} \sum \|\hat\beta - \beta\|^2 \;=\; \|\bar\beta - \beta\|^2 \;+\; \frac{1}{50} \sum \|\hat\beta - \bar\beta\|^2 .
$$
--- ja ---
この章の誤差を、[第 3 章](03_polynomial_overfitting.ipynb#バイアスとバリアンス)と同じように分解してみましょう。手法とサイズを 1 つ決め、50 個の推定値 $\hat\beta$ の平均を $\bar\beta$ とします。誤差の平均は、**バイアスの 2 乗**（右辺の第 1 項）と**バリアンス**（第 2 項）の和になります。$\sum$ は 50 組のデータについての和です。

[same]
"""

# %% [markdown] role="subslide"
r"""
Try it on one slope whose true value is 1. Suppose that a search estimates it as 1.2 in half of the data sets, and leaves it out, as 0, in the other half.

- The average estimate is 0.6, so the squared bias is $(0.6 - 1)^2 = 0.16{#toy_bias}$.
- Every estimate is 0.6 away from that average, so the variance is $0.6^2 = 0.36{#toy_variance}$.
- The squared errors are $(1.2 - 1)^2 = 0.04$ and $(0 - 1)^2 = 1$. Their mean, 0.52{#toy_error}, is the sum of those two parts.
--- ja ---
傾きが 1 つだけの例で確かめましょう。真の値は 1 とします。探索の結果、半分のデータでは推定値が 1.2 になり、残りの半分では選ばれずに 0 になったとします。

- 推定値の平均は 0.6 なので、バイアスの 2 乗は $(0.6 - 1)^2 = 0.16{#toy_bias}$ です。
- どの推定値もその平均から 0.6 離れているので、バリアンスは $0.6^2 = 0.36{#toy_variance}$ です。
- 2 乗誤差は $(1.2 - 1)^2 = 0.04$ と $(0 - 1)^2 = 1$ です。その平均 0.52{#toy_error} は、確かに 2 つの和です。
"""


# %% folded=true
# Drawing: the coefficient error, or one of its two parts --- ja --- 描画：係数の誤差と、その 2 つの成分
def _squared_bias_of_slopes(runs):
    # By method and size --- ja --- 添字は手法、サイズ
    average_miss = runs["miss"].mean(axis=0)
    return np.sum(average_miss**2, axis=-1)


def split_error(runs):
    # From k = 1, as in the book --- ja --- 原著と同じく k = 1 から描きます
    total = _coefficient_errors(runs).mean(axis=0)[:, 1:]
    bias2 = _squared_bias_of_slopes(runs)[:, 1:]
    sizes = range(1, total.shape[1] + 1)
    zero = np.zeros_like(total)
    # Each part lies between a lower curve and an upper one. --- ja --- 各成分は、下側の曲線と上側の曲線の差です。
    parts = {
        "total --- ja --- 合計": (zero, total),
        "squared bias --- ja --- バイアスの 2 乗": (zero, bias2),
        "variance --- ja --- バリアンス": (bias2, total),
    }
    styles = _four_styles()

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        for ax in (left, right):
            ax.set_xlim(0, sizes[-1] + 0.7)
            ax.locator_params(axis="x", integer=True)
            ax.set_xlabel("size k --- ja --- サイズ k")
        right.set_ylim(0, 1.08 * total[0].max())
        left.set_ylabel("coefficient error --- ja --- 係数の誤差")
        left.set_title(
            "this part alone, on its own scale --- ja --- この成分だけ（縦軸は成分ごと）"
        )
        right.set_title("its share of best subset's error --- ja --- 最良部分集合選択での内訳")
        legend(fig, styles)

    def frame(left, right, show):
        lower, upper = parts[show]
        for curve, style in zip(upper - lower, styles.values()):
            left.plot(sizes, curve, **style)
        left.set_ylim(0, 1.08 * np.max(upper - lower))
        right.fill_between(sizes, total[0], color=PALE, linewidth=0)
        right.fill_between(sizes, lower[0], upper[0], color=SKY, linewidth=0)
        right.plot(sizes, total[0], color=BLACK, linewidth=1.2)
        first, *_, last = upper[0] - lower[0]
        return f"Best subset, {show}: {first:.2f} at k = 1, and {last:.2f} at k = {sizes[-1]} --- ja --- {show}（最良部分集合選択）：k = 1 で {first:.2f}、k = {sizes[-1]} で {last:.2f}"

    return explore(
        frame,
        stage,
        show=titled("show --- ja --- 表示", list(parts)),
        key_frames=[{"show": part} for part in parts],
        height=3.5,
        alt_text="The coefficient error of the four methods, or its squared bias or its variance alone, against subset size. Beside it, that part is shaded within the error of best subset. --- ja --- 4 つの手法の係数の誤差、またはそのバイアスの 2 乗かバリアンスだけを、サイズごとに示した図。右の図では、最良部分集合選択の誤差のうち、その成分に色を付けています。",
    )


# %% [markdown] role="slide"
r"""
#### One part at a time

> **Predict.** The book's curves fall and then become flat, with stagewise above the others. Which of our two parts looks like that: the squared bias, or the variance? In which part does stagewise beat the searches?
--- ja ---
#### 成分を 1 つずつ見る

> **予想してみましょう。** 原著の曲線は、下がってから平らになり、前向き段階的回帰がいちばん上です。この形になるのは、バイアスの 2 乗とバリアンスのどちらでしょうか。前向き段階的回帰が探索法に勝つのは、どちらの成分でしょうか。
"""

# %% [markdown]
r"""
The figure opens on the total, which is the coefficient error that we have just seen. The left panel draws the part that you choose, for all four methods. The right panel shades that part within the total error of best subset.
--- ja ---
最初に表示されるのは合計で、先ほど見た係数の誤差そのものです。左の図は、選んだ成分を 4 つの手法について描きます。右の図は、最良部分集合選択の誤差の合計のうち、その成分に色を付けます。
"""

# %% role="with"
split_error(runs)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**The squared bias has the book's shape.** The curves of the searches are flat by about $k = 10$, and stagewise joins them much later. Stagewise wins in the **variance**.

![The squared bias alone falls and levels off, with stagewise above the three searches, as in the book.](split_error.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**原著の形になるのは、バイアスの 2 乗です**。探索法は 10 変数までに下がりきって平らになり、前向き段階的回帰はずっと遅れて合流します。前向き段階的回帰が勝つのは、**バリアンス**です。

![バイアスの 2 乗だけを描くと、原著と同じく、曲線は下がってから平らになり、前向き段階的回帰が 3 つの探索法の上にきます。](split_error.key_frames[1])

</details>
"""

# %% [markdown] role="subslide"
r"""
<details><summary>What turns the book's shape into ours?</summary>

The variance. Each further input brings one more noisy slope, so even a true input can add more variance than it removes squared bias. At $k = 10$, best subset has little squared bias left, 0.1{#subset_bias}, but a variance of 3.2{#subset_variance}. Stagewise takes short steps, so it has more squared bias, 0.4{#stagewise_bias}, and a variance of only 1.2{#stagewise_variance}.

![The variance alone rises with the size, and much more slowly for stagewise.](split_error.key_frames[2])

</details>
--- ja ---
<details><summary>何が加わると、原著の形がこの章の形に変わるのか</summary>

バリアンスです。変数を加えるたびに、ばらつく傾きが 1 つ増えます。そのため、本当に効いている変数でも、加えると誤差が増えることがあります。$k = 10$ では、最良部分集合選択のバイアスの 2 乗はわずか 0.1{#subset_bias} ですが、バリアンスは 3.2{#subset_variance} もあります。歩幅の小さい前向き段階的回帰は、バイアスの 2 乗が 0.4{#stagewise_bias} と大きい代わりに、バリアンスは 1.2{#stagewise_variance} で済みます。

![バリアンスだけを描くと、サイズとともに増えます。前向き段階的回帰では、増え方がずっと緩やかです。](split_error.key_frames[2])

</details>
"""

# %% [markdown] role="subslide"
r"""
<details><summary>How close is the match, and how could it have come about?</summary>

We measured the heights of the book's curves for best subset and stagewise. Their correlation with our squared bias is 0.99{#shape}. For comparison, the plain curve $1/k$ scores 0.89{#plain}.

One change in the order of a calculation would do it. To get the coefficient error, we find the squared error of each of the 50 estimates, and then average. If we average the estimates first, and then find the squared error, we get $\|\bar\beta - \beta\|^2$. That is the squared bias alone.

</details>
--- ja ---
<details><summary>どのくらい似ているのか、なぜそうなりうるのか</summary>

原著の図から、最良部分集合選択と前向き段階的回帰の曲線の高さを読み取りました。この章のバイアスの 2 乗との相関は 0.99{#shape} です。ただし、単純な曲線 $1/k$ でも 0.89{#plain} になります。

計算の順序を 1 か所入れ替えるだけで、この形になります。係数の誤差を求めるには、50 個の推定値それぞれの 2 乗誤差を計算してから平均します。先に推定値を平均してから 2 乗誤差を計算すると、$\|\bar\beta - \beta\|^2$、つまりバイアスの 2 乗だけが残ります。

</details>
"""

# %% [markdown] role="subslide"
r"""
So the book *may* have plotted only one of the two parts. But **only the shapes agree, and the heights are not explained**. The part that has the book's shape ends at 0.07{#bias_end} here, and the book's curves end at 0.66{#book_last}. We do not know what the authors ran.
--- ja ---
原著の図は、2 つの成分の一方だけを描いたものかもしれません。ただし、**一致するのは形だけで、高さは説明できていません**。原著と同じ形になる成分は、この章では 0.07{#bias_end} まで下がりますが、原著の曲線は 0.66{#book_last} で止まります。著者たちが実際に何を計算したのかは分かりません。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
The experiment is yours to change. In the cell that makes `runs`, try `correlation=0`, another noise, or another seed for `beta`. Then run that cell and the two figures again.
--- ja ---
実験の条件は自由に変えられます。`runs` を作るセルで、`correlation=0` にしたり、ノイズや `beta` の乱数のシードを変えたりして、そのセルと 2 つの図を実行し直してみてください。
"""

# %% claims=true
import json
from pathlib import Path

_root = next(folder for folder in Path.cwd().parents if (folder / "tests").is_dir())
_book = json.loads((_root / "tests/reference/esl_figure_3_6.json").read_text("utf-8"))
_printed = np.array([_book["best_subset"], _book["forward_stagewise"]])


def _likeness(curves):
    """The correlation of best subset's and stagewise's curves with the printed ones."""
    return np.corrcoef(curves[[0, 3], 1:].ravel(), _printed.ravel())[0, 1]


_mean, _se = _mean_and_se(_coefficient_errors(runs))
_excess = runs["excess"].mean(axis=0)
_bias2 = _squared_bias_of_slopes(runs)
_variance = runs["miss"].var(axis=0).sum(axis=-1)
assert np.allclose(_bias2 + _variance, _mean)
quoted(search_error=_mean[0].min(), search_at=_mean[0].argmin())
quoted(stagewise_error=_mean[3].min(), stagewise_at=_mean[3].argmin())
assert (abs(_mean[1:3].min(axis=1) - _mean[0].min()) < 0.2).all()
assert _excess[3].min() < _excess[:3].min() - 0.03
assert np.allclose(_mean[3, 31], _mean[0, 31], rtol=0.02)
quoted(book_first=_printed[0, 0], book_last=_printed[0, -1])
quoted(shape=_likeness(_bias2), bias_end=_bias2[0, 31])
quoted(plain=_likeness(np.tile(1 / np.arange(32).clip(1), (4, 1))))
quoted(subset_bias=_bias2[0, 10], subset_variance=_variance[0, 10])
quoted(stagewise_bias=_bias2[3, 10], stagewise_variance=_variance[3, 10])
_trace = np.trace(np.linalg.inv(0.15 * np.eye(31) + 0.85))
quoted(exact_end=6.25 * _trace / (300 - 31 - 2))
assert abs(_mean[0, 31] - 4.68) < 2 * _se[0, 31]
_toy = np.array([1.2, 0])
quoted(toy_bias=(_toy.mean() - 1) ** 2, toy_variance=_toy.var(), toy_error=np.mean((_toy - 1) ** 2))
quoted(error_none=_mean[0, 0], error_all=_mean[0, 31])
quoted(excess_none=_excess[0, 0], excess_all=_excess[0, 31])

# %% [markdown] role="slide"
r"""
## Which method?

| Method | Guarantee | Try it when |
|---|---|---|
| Best subset | smallest RSS at each $k$ | $p$ is at most a few dozen, and you need the proven best |
| Forward stepwise | best single addition | a few inputs stand out clearly; $p$ may be large |
| Backward stepwise | best single deletion | $N > p$, and inputs may help only together |
| Forward stagewise | tends to least squares | there are many correlated inputs, each with a modest effect |

Every guarantee is about the training rows. None promises the smallest test error.
--- ja ---
## どの手法を選ぶか

| 手法 | 保証 | 試すとよい場面 |
|---|---|---|
| 最良部分集合選択 | 各 $k$ で RSS が最小 | $p$ が数十までで、厳密解が必要 |
| 変数増加法 | 最良の 1 変数を追加 | 少数の変数の効果がはっきりしている。$p$ は大きくてもよい |
| 変数減少法 | 最良の 1 変数を削除 | $N > p$ で、そろって初めて効く変数がありそう |
| 前向き段階的回帰 | 最小二乗解に収束 | 相関の強い多数の変数が、それぞれ少しずつ効いている |

保証はどれも訓練データについてのものです。テスト誤差が最小になる保証は、どの手法にもありません。
"""

# %% [markdown]
r"""
The number of inputs decides which methods are fast enough, but $p$ alone does not decide which wins. What the table says of stagewise comes from [a few simulations](09_which_method.ipynb#Where-stagewise-wins), and your data may resemble none of them. When we kept the 300 rows, but put two strong inputs in place of the ten modest ones, stagewise lost.

Of these four methods, start with forward stepwise, which is cheap, and compare the others with it by cross-validation. If prediction is the aim, and the data cannot show clearly which inputs matter, a method called the lasso (ESL 3.4, and chapter 11) often does better.
--- ja ---
計算できるかどうかは $p$ で決まりますが、どの手法が勝つかは $p$ だけでは決まりません。前向き段階的回帰についての目安は[少数のシミュレーション](09_which_method.ipynb#前向き段階的回帰が勝つ条件)に基づくもので、手元のデータがそのどれかに似ているとは限りません。たとえば、観測数は 300 のまま、少しずつ効く 10 個の変数を強く効く 2 個に替えると、前向き段階的回帰は負けました。

この 4 つの中では、まず計算の軽い変数増加法を試し、交差検証でほかの手法と比べるとよいでしょう。予測が目的で、どの変数が効いているかをデータから見分けにくい場合には、lasso という手法（ESL 3.4 節、第 11 章）のほうが良いこともよくあります。
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- The search is part of the fit. An error estimate or p-value that ignores the search tends to be too optimistic.
- The smallest RSS does not mean the smallest error. In the design of Figure 3.6, forward and backward stepwise did about as well as best subset. Stagewise did better, because its variance was lower.
- No method always wins, and $p$ alone does not decide which does. The correlations, the true slopes and $N$ matter too.
--- ja ---
## まとめ

- 探索も当てはめの一部です。探索を考慮しない誤差の推定値や p 値は、楽観的になりがちです。
- RSS が最小でも、誤差が最小とは限りません。図 3.6 の設定では、変数増加法と変数減少法は最良部分集合選択とほぼ互角で、バリアンスの小さい前向き段階的回帰がそれらに勝ちました。
- 常に勝つ手法はなく、どれが勝つかは $p$ だけでは決まりません。相関、真の傾き、観測数も結果を左右します。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** A colleague keeps the 20 of 5,000 inputs that correlate most with $y$, and then runs `cross_validate(best_subset, ...)` on those 20. Can we trust that error?

<details><summary>Answer</summary>

No. Choosing the 20 was a search too, and it saw every $y$. That choice must also be repeated in every round.

</details>
--- ja ---
## 理解度チェック

**1.** ある人が、5,000 個の説明変数から $y$ との相関が強い 20 個を残し、その 20 個に `cross_validate(best_subset, ...)` を実行しました。この誤差は信用できるでしょうか。

<details><summary>答え</summary>

できません。最初の絞り込みも探索の一種で、すべての $y$ を見ています。絞り込みも、各回で、その回の訓練データだけを使ってやり直す必要があります。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** Model A predicts better than model B. Must its slopes be nearer the true ones?

<details><summary>Answer</summary>

No. One input can do the work of another that is correlated with it. In our experiment, going from no inputs to all 31 cut the excess test error from 1.9{#excess_none} to 0.7{#excess_all}, while it *raised* the coefficient error from 3.8{#error_none} to 4.5{#error_all}.

</details>
--- ja ---
**2.** モデル A はモデル B よりよく予測します。傾きも A のほうが真の値に近いといえるでしょうか。

<details><summary>答え</summary>

いえません。相関のある変数は互いの代役になれます。図 3.6 の実験では、変数を 0 個から 31 個に増やすと、超過テスト誤差は 1.9{#excess_none} から 0.7{#excess_all} に減る一方、係数の誤差は 3.8{#error_none} から 4.5{#error_all} にかえって増えました。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** With unlimited computer time, should you always use best subset?

<details><summary>Answer</summary>

No. It guarantees the smallest RSS, and part of what it gains by searching harder is a better fit to the noise. In our experiment it did about as well as forward stepwise, and worse than stagewise.

</details>
--- ja ---
**3.** 計算時間に制限がなければ、いつでも最良部分集合選択を使うべきでしょうか。

<details><summary>答え</summary>

いいえ。保証されるのは RSS が最小になることだけで、徹底的に探して得た改善の一部は、ノイズへの当てはまりです。図 3.6 の実験では変数増加法と変わらず、前向き段階的回帰には負けました。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [12. Summary](12_summary.ipynb) ends the course. Two chapters are optional: [10. Your own data](10_your_own_data.ipynb) and [11. A preview of shrinkage](11_shrinkage_preview.ipynb).
--- ja ---
**次の章**：[12. まとめと総復習](12_summary.ipynb)でコースを締めくくります。[10. 自分のデータで試す](10_your_own_data.ipynb)と [11. 縮小推定入門](11_shrinkage_preview.ipynb)は、必要に応じて読んでください。
"""

# %% [markdown] role="slide"
r"""
## Going further

The rest is optional, and its sections can be read in any order.
--- ja ---
## 発展

ここから先は、必要に応じて読んでください。どの節からでも読めます。
"""

# %% [markdown] role="skip"
r"""
### Inputs named in advance

**May we ever cross-validate a fixed list of inputs?** Yes, if it was chosen without looking at these responses. Write `my_score_columns(X, y, columns, folds)`, where `folds[i]` is the fold of row $i$. In each round, regress `y` on an intercept and those columns of `X`. Return the mean of the $N$ held-out squared errors.
--- ja ---
### あらかじめ指定した変数

**固定した変数の組を交差検証にかけてよい場合はあるのでしょうか。** 手元の目的変数を見ずに決めた組なら、かまいません。`my_score_columns(X, y, columns, folds)` を書いてください。`folds[i]` は第 $i$ 行が属するフォールドの番号です。各回で、`y` を切片と `X` の指定の列に回帰します。各行を取り置いたときの 2 乗誤差を求め、その $N$ 個の平均を返してください。
"""


# %%
def my_score_columns(X, y, columns, folds):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("score the columns", my_score_columns)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Loop over `np.unique(folds)`. With `out = folds == fold`, the rows to predict are `y[out]` and the rows to fit are `y[~out]`.

</details>
--- ja ---
<details><summary>ヒント</summary>

`np.unique(folds)` についてループします。`out = folds == fold` とすると、予測する行は `y[out]`、当てはめに使う行は `y[~out]` です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_score_columns(X, y, columns, folds):
    A = np.column_stack([np.ones(len(y)), X[:, columns]])
    error = np.empty(len(y))
    for fold in np.unique(folds):
        out = folds == fold
        beta = np.linalg.lstsq(A[~out], y[~out])[0]
        error[out] = y[out] - A[out] @ beta
    return np.mean(error**2)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
### A test error without test data

**Can a simulation know the test error without making any new $y$?** A new input vector $x$ has mean 0 and covariance matrix $C$, and the true intercept is 0. A fit has the intercept $\hat\beta_0$ and the $p$ slopes $\hat\beta$. Find a formula for the excess test error, $\mathrm{E}(\hat\beta_0 + x^T\hat\beta - x^T\beta)^2$, where only $x$ is random. Write it as `my_excess_error(intercept, slopes, beta, C)`.
--- ja ---
### テストデータなしでテスト誤差を求める

**シミュレーションでは、新しい $y$ を作らなくてもテスト誤差が分かるのでしょうか。** 新しい説明変数のベクトル $x$ は平均 0、共分散行列 $C$ をもち、真の切片は 0 とします。当てはめた切片を $\hat\beta_0$、$p$ 個の傾きを $\hat\beta$ とします。$x$ だけを確率変数とみて、超過テスト誤差 $\mathrm{E}(\hat\beta_0 + x^T\hat\beta - x^T\beta)^2$ の公式を求め、`my_excess_error(intercept, slopes, beta, C)` として書いてください。
"""


# %%
def my_excess_error(intercept, slopes, beta, C):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("excess error", my_excess_error)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Put $d = \hat\beta - \beta$. Then $(x^T d)^2 = d^T x x^T d$. What is $\mathrm{E}\,x x^T$?

</details>
--- ja ---
<details><summary>ヒント</summary>

$d = \hat\beta - \beta$ とおくと、$(x^T d)^2 = d^T x x^T d$ です。$\mathrm{E}\,x x^T$ は何になるでしょうか。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_excess_error(intercept, slopes, beta, C):
    d = slopes - beta
    return intercept**2 + d @ C @ d
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
#### How the two errors are related

Let $d = \hat\beta - \beta$ hold the errors of the slopes. A new $x$ has $\mathrm{E}\,x = 0$ and $\mathrm{E}\,x x^T = C$, so the excess test error is

$$
\mathrm{E}(\hat\beta_0 + x^T d)^2 = \hat\beta_0^2 + 2\hat\beta_0\,(\mathrm{E}\,x)^T d + d^T (\mathrm{E}\,x x^T)\, d = \hat\beta_0^2 + d^T C d .
$$

If every variance is 1 and every correlation $\rho$, then $C = (1 - \rho)\mathbf{I} + \rho\,\mathbf{1}\mathbf{1}^T$, where $\mathbf{1}$ is a vector of ones, and

$$
d^T C d = (1 - \rho)\,\|d\|^2 + \rho\,\Bigl(\sum_j d_j\Bigr)^2 .
$$
--- ja ---
#### 2 つの誤差の関係

傾きの誤差を $d = \hat\beta - \beta$ とおきます。新しい $x$ は $\mathrm{E}\,x = 0$、$\mathrm{E}\,x x^T = C$ を満たすので、超過テスト誤差は次のようになります。

[same]

分散がすべて 1、相関がすべて $\rho$ なら、1 を並べたベクトル $\mathbf{1}$ を使って $C = (1 - \rho)\mathbf{I} + \rho\,\mathbf{1}\mathbf{1}^T$ と書けるので、次を得ます。

[same]
"""

# %% [markdown]
r"""
With $\rho = 0.85$, an error in the *sum* of the slopes is costly. But the data fix that sum well, and one input is enough to carry it. What then remains is mostly the coefficient error $\|d\|^2$, which has a weight of only 0.15.
--- ja ---
$\rho = 0.85$ のとき、傾きの合計の誤差は予測に大きく響きます。しかし、合計はデータから精度よく決まり、変数 1 つでも受け持てます。その後に残るのは主に係数の誤差 $\|d\|^2$ で、その重みはわずか 0.15 です。
"""

# %% claims=true
_sum_term = 0.85 * np.mean(runs["miss"].sum(axis=-1) ** 2, axis=0)
assert (_sum_term[:, 1:] < 0.5 * 0.15 * _mean[:, 1:]).all()

# %% [markdown] role="slide"
r"""
### Checking the lead of stagewise

**Could its lead be chance?** Take each method at the size where its curve is lowest. On each data set, subtract the coefficient error of best subset from that of the method. In this paired comparison, stagewise is lower by more than two standard errors, and the greedy searches are not.
--- ja ---
### 前向き段階的回帰の優位を確かめる

**この差は偶然ではないのでしょうか。** 各手法の曲線が最も低くなるサイズをとり、データごとに、その手法の係数の誤差から最良部分集合選択の誤差を引きます。この対応のある比較で、誤差が標準誤差の 2 倍を超えて小さいのは、前向き段階的回帰だけです。
"""


# %% folded=true
# Layout: each method at its best size, paired with best subset --- ja --- 表示：各手法の最良のサイズでの、最良部分集合選択との差
def paired_differences(runs):
    errors = _coefficient_errors(runs)
    best_sizes = errors.mean(axis=0).argmin(axis=1)
    methods = range(len(best_sizes))
    lowest = errors[:, methods, best_sizes]
    difference, se = _mean_and_se(lowest - lowest[:, [0]])
    columns = {
        "k": best_sizes,
        "coefficient error --- ja --- 係数の誤差": lowest.mean(axis=0),
        "minus best subset --- ja --- 最良部分集合選択との差": difference,
        "standard error --- ja --- 差の標準誤差": se,
    }
    return pd.DataFrame(columns, list(_METHOD_NAMES.values()))


# %% role="with"
paired_differences(runs).round(2)

# %% [markdown]
r"""
That table is for one $\beta$. We repeated the whole experiment with the seeds 10 to 19 for `beta`. The total error changed a good deal from one $\beta$ to the next, and stagewise got lower than best subset for 8{#wins} of the ten. The book's own Figure 3.16, which has the same design with $N = 100$, also puts stagewise ahead of stepwise.

The squared bias had the printed shape every time: its correlation with the printed heights had a median of 0.99{#shape_median}, and was at least 0.94{#shape_low}. That is less remarkable than it sounds, since the plain curve $1/k$ already scores 0.89{#plain}. But the total error scored anything from −0.7{#total_low} to 0.5{#total_high}. Other readers have had the same trouble with Figure 3.6 (Cross Validated, questions [411327](https://stats.stackexchange.com/questions/411327) and [496539](https://stats.stackexchange.com/questions/496539)).
--- ja ---
この表は、1 つの $\beta$ についての結果です。そこで、`beta` の乱数のシードを 10〜19 に変えて、実験全体を繰り返しました。誤差の合計の曲線は $\beta$ によってかなり変わり、前向き段階的回帰が最良部分集合選択より低くなったのは、10 回中 8{#wins} 回でした。同じ設定で $N = 100$ とした原著の図 3.16 でも、前向き段階的回帰は変数増加法に勝っています。

バイアスの 2 乗は毎回原著の形になり、原著の図の高さとの相関は、中央値が 0.99{#shape_median}、最低でも 0.94{#shape_low} でした。もっとも、単純な曲線 $1/k$ でも相関は 0.89{#plain} になるので、この数字を過大に評価してはいけません。一方、誤差の合計では、相関は −0.7{#total_low} から 0.5{#total_high} までばらつきました。図 3.6 を再現できないという報告は、ほかの読者からもあります（Cross Validated の質問 [411327](https://stats.stackexchange.com/questions/411327) と [496539](https://stats.stackexchange.com/questions/496539)）。
"""

# %% claims=true
_difference, _difference_se = paired_differences(runs).to_numpy()[1:, 2:].T
assert list(_difference < -2 * _difference_se) == [False, False, True]
_shapes, _totals, _ahead = [], [], []
_own_beta = beta
for _seed in range(10, 20):
    beta = np.zeros(31)
    beta[:10] = np.random.default_rng(_seed).normal(0, np.sqrt(0.4), 10)
    _runs = fit_four_methods(data_set, beta)
    _total = _coefficient_errors(_runs).mean(axis=0)
    _shapes.append(_likeness(_squared_bias_of_slopes(_runs)))
    _totals.append(_likeness(_total))
    _ahead.append(_total[3].min() < _total[0].min())
beta = _own_beta
quoted(wins=sum(_ahead), shape_low=min(_shapes), shape_median=np.median(_shapes))
quoted(total_low=min(_totals), total_high=max(_totals))

# %% [markdown] role="slide"
r"""
### Checking the two ends

**Can least squares really have more coefficient error than no fit at all?** At $k = 0$ every slope is estimated as 0, so the error is $\|\beta\|^2$. On average over the draws of $\beta$, that is $10 \times 0.4 = 4$.

At $k = p$ every method is least squares, which is unbiased, so its error is all variance. Let $\mathbf{z}_j$ be the residual from regressing input $j$ on the other columns. Then $\hat\beta_j$ has variance $\sigma^2 / \|\mathbf{z}_j\|^2$ (chapter 6). With $C$ for the inputs' covariance matrix,

$$
\mathrm{E}\|\hat\beta - \beta\|^2 = \sum_{j=1}^p \mathrm{E}\,\frac{\sigma^2}{\|\mathbf{z}_j\|^2} = \sum_{j=1}^p \frac{\sigma^2\,[C^{-1}]_{jj}}{N - p - 2} = \frac{6.25 \times 200.04{#trace}}{267} = 4.68{#exact_end} .
$$

So this error starts near 4 on average, although $\|\beta\|^2$ varies widely from draw to draw. Whatever the draw, it ends near 4.68{#exact_end}, far above the book's 0.66{#book_last}.
--- ja ---
### 両端の値を確かめる

**最小二乗法の係数の誤差が、何も当てはめない場合より大きいのは本当でしょうか。** $k = 0$ ではすべての傾きを 0 と推定するので、誤差は $\|\beta\|^2$ です。$\beta$ の乱数について平均すると、$10 \times 0.4 = 4$ になります。

$k = p$ ではどの手法も最小二乗法になります。最小二乗推定量は不偏なので、誤差はすべてバリアンスです。変数 $j$ をほかの列に回帰した残差を $\mathbf{z}_j$ とすると、$\hat\beta_j$ の分散は $\sigma^2 / \|\mathbf{z}_j\|^2$ です（第 6 章）。説明変数の共分散行列を $C$ として、次が成り立ちます。

[same]

つまり、左端は平均すると 4 ですが、$\beta$ の引き方で大きく変わります。一方、右端は $\beta$ によらず 4.68{#exact_end} 前後で、原著の 0.66{#book_last} よりはるかに大きくなります。
"""

# %% [markdown]
r"""
Our curves start at 3.8{#error_none}, which is $\|\beta\|^2$ for our draw, and end at 4.49{#last} ± 0.17{#last_se}.

Why does our squared bias end at 0.07{#bias_end}, when least squares is unbiased? Because we estimate the bias from the average of only 50 fits. That average still has a fiftieth of the variance of one fit, so we expect about $4.68/50 = 0.09{#fiftieth}$.

<details><summary>Where 200.04 and 267 come from</summary>

The part of input $j$ that the others cannot predict has variance $1/[C^{-1}]_{jj}$. For normally distributed inputs, $\|\mathbf{z}_j\|^2$ is that variance times a chi-squared variable with $N - p$ degrees of freedom, whose reciprocal has mean $1/(N - p - 2)$.

The sum of the $[C^{-1}]_{jj}$ is a trace, and so a sum of eigenvalues. $C$ multiplies a vector of ones by $0.15 + 31 \times 0.85 = 26.5$, and the 30 directions orthogonal to it by 0.15. So the sum is $1/26.5 + 30/0.15$.

</details>
--- ja ---
この章の曲線は、今回の $\beta$ の $\|\beta\|^2$ である 3.8{#error_none} に始まり、4.49{#last} ± 0.17{#last_se} に終わります。

最小二乗推定量は不偏なのに、バイアスの 2 乗が右端で 0.07{#bias_end} になるのはなぜでしょうか。バイアスを、わずか 50 回の当てはめの平均から推定しているからです。この平均には 1 回分のバリアンスの 50 分の 1 が残るので、$4.68/50 = 0.09{#fiftieth}$ 程度の値が出ます。

<details><summary>200.04 と 267 の由来</summary>

変数 $j$ のうち、ほかの変数から予測できない部分の分散は $1/[C^{-1}]_{jj}$ です。説明変数が正規分布に従うなら、$\|\mathbf{z}_j\|^2$ は、この分散に自由度 $N - p$ のカイ 2 乗変数を掛けたものです。このカイ 2 乗変数の逆数の期待値は $1/(N - p - 2)$ です。

$[C^{-1}]_{jj}$ の和はトレース、すなわち固有値の和です。$C$ は、1 を並べたベクトルを $0.15 + 31 \times 0.85 = 26.5$ 倍し、それに直交する 30 の方向を 0.15 倍します。したがって、和は $1/26.5 + 30/0.15$ です。

</details>
"""

# %% claims=true
quoted(trace=_trace, last=_mean[0, 31], last_se=_se[0, 31], fiftieth=4.68 / 50)
quoted(independent=6.25 * 31 / 267)
assert np.isclose(_mean[0, 0], beta @ beta)

# %% [markdown] role="skip"
r"""
**With pencil and paper.** Repeat the experiment with independent inputs. What is the expected coefficient error at $k = 0$ and at $k = 31$?

<details><summary>Answer</summary>

At $k = 0$ nothing changes. Now $C = \mathbf{I}$ has $\operatorname{tr} C^{-1} = 31$, so the full model's error is $6.25 \times 31/267 = 0.73{#independent}$ instead of 4.68{#exact_end}. It was collinearity that made least squares worse than estimating every slope as zero.

</details>
--- ja ---
**紙と鉛筆で**：説明変数を独立にして図 3.6 の実験を行うと、$k = 0$ と $k = 31$ での係数の誤差の期待値はいくつになるでしょうか。

<details><summary>答え</summary>

$k = 0$ では何も変わりません。今度は $C = \mathbf{I}$ で $\operatorname{tr} C^{-1} = 31$ なので、フルモデルの誤差は 4.68{#exact_end} ではなく $6.25 \times 31/267 = 0.73{#independent}$ になります。最小二乗法が「傾きをすべて 0 とする推定」にも負けていたのは、多重共線性のせいだったのです。

</details>
"""

# %% [markdown] role="slide"
r"""
### Change the conditions

**When does stagewise beat stepwise?** The book says that its slow fitting can pay in high dimensions. We try three designs.

- **Correlated**: as in Figure 3.6, 31 inputs and ten random slopes.
- **Wide, correlated**: the same, with 500 inputs.
- **Wide, independent**: 500 independent inputs, and five equal slopes.

In each we vary $N$ and the **signal-to-noise ratio** (SNR), which is the variance of $x^T\beta$ divided by $\sigma^2$. Here $\sigma^2 = 1$, and we scale $\beta$ to give the chosen SNR. In Figure 3.6 the SNR averages 0.64.
--- ja ---
### 条件を変えてみる

**前向き段階的回帰が変数増加法に勝つのは、どんなときでしょうか。** 原著は、少しずつ当てはめることが高次元で有利になりうると述べています。3 つの設定で試します。

- **相関あり**：図 3.6 と同じ、31 個の説明変数と、乱数で決めた 10 個の傾き。
- **高次元・相関あり**：同じ設定で、説明変数を 500 個にしたもの。
- **高次元・独立**：独立な 500 個の説明変数と、値の等しい 5 個の傾き。

それぞれで、$N$ と **SN 比**（signal-to-noise ratio）、すなわち $x^T\beta$ の分散 ÷ $\sigma^2$ を動かします。ここでは $\sigma^2 = 1$ とし、指定した SN 比になるように $\beta$ を定数倍します。図 3.6 の SN 比は、平均 0.64 です。
"""


# %% folded=true
# Simulation: stepwise and stagewise on the same 30 data sets --- ja --- シミュレーション：同じ 30 組のデータでの変数増加法と前向き段階的回帰
def _variance_along(slopes, rho):
    # The variance of x'slopes, when every correlation is rho --- ja --- 相関がすべて rho のときの x'slopes の分散
    squares = np.sum(slopes**2, axis=-1)
    total = np.sum(slopes, axis=-1)
    return (1 - rho) * squares + rho * total**2


@cache
def _contest(N, SNR, p, rho, slopes, steps):
    errors = {"forward stepwise": [], "forward stagewise": []}
    for rng in np.random.default_rng(0).spawn(30):
        nonzero = slopes(rng)
        beta = np.zeros(p)
        beta[: len(nonzero)] = nonzero
        beta *= np.sqrt(SNR / _variance_along(beta, rho))
        X, _, _ = figure_3_6_problem(rng, N, p, rho)
        y = X @ beta + rng.normal(size=N)
        largest = min(len(nonzero) + 8, p, N - 2)
        subsets = textbook.forward_stepwise(X, y, largest)
        paths = {
            "forward stepwise": textbook.coefficients(X, y, subsets)[:, 1:],
            "forward stagewise": textbook.forward_stagewise(X, y, steps),
        }
        for method, path in paths.items():
            intercept = y.mean() - path @ X.mean(axis=0)
            errors[method].append(intercept**2 + _variance_along(path - beta, rho))
    return {method: np.array(rows) for method, rows in errors.items()}


def _ratio_at_best_steps(errors):
    lowest = {}
    for method, rows in errors.items():
        best_step = rows.mean(axis=0).argmin()
        lowest[method] = rows[:, best_step]
    stepwise = lowest["forward stepwise"]
    stagewise = lowest["forward stagewise"]
    ratio = stagewise.mean() / stepwise.mean()
    # To first order, a ratio's relative error is the difference of two relative errors. --- ja --- 比の相対誤差は、1 次近似では分子と分母の相対誤差の差です。
    relative = stagewise / stagewise.mean() - stepwise / stepwise.mean()
    _, relative_se = _mean_and_se(relative)
    return ratio, ratio * relative_se


# %% folded=true
# Drawing: stepwise against stagewise, as the conditions change --- ja --- 描画：条件を変えたときの変数増加法と前向き段階的回帰
def contest(**designs):
    titles = {
        "correlated": "correlated --- ja --- 相関あり",
        "wide_correlated": "wide, correlated --- ja --- 高次元・相関あり",
        "wide": "wide, independent --- ja --- 高次元・独立",
    }
    designs = {titles.get(name, name): dict(design) for name, design in designs.items()}
    snrs = [0.1, 0.3, 1, 3, 10, 30, 100]
    snr_name = "SNR --- ja --- SN 比"
    most_steps = max(design["steps"] for design in designs.values())
    ticks = [0, 1, 2, 5, 10, 20, 50, 200, 1000]
    ticks = [step for step in ticks if step <= most_steps]
    ratio_style = dict(color=PURPLE, marker="D")

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.set_xscale("symlog", linthresh=1, linscale=0.3)
        left.set(xlim=(-0.3, 1.2 * most_steps), xlabel="step --- ja --- ステップ")
        left.set(yscale="log", ylim=(0.005, 200))
        left.set_ylabel("excess test error --- ja --- 超過テスト誤差")
        right.set(xscale="log", xlim=(0.08, 125), xlabel=snr_name)
        right.set(yscale="log", ylim=(0.5, 16), ylabel="ratio of errors --- ja --- 誤差の比")
        _plain_ticks(left.xaxis, ticks)
        _plain_ticks(left.yaxis, [0.01, 0.1, 1, 10, 100])
        _plain_ticks(right.xaxis, snrs)
        _plain_ticks(right.yaxis, [0.5, 1, 2, 4, 8, 16])
        right.axhline(1, **TRUTH)
        rivals = ["forward stepwise", "forward stagewise"]
        styles = {_METHOD_NAMES[method]: METHODS[method] for method in rivals}
        styles["stagewise / stepwise --- ja --- 段階的回帰 ÷ 変数増加法"] = ratio_style
        legend(fig, styles)

    def frame(left, right, design, SNR, N):
        so_far = [snr for snr in snrs if snr <= SNR]
        results = [_contest(N, snr, **designs[design]) for snr in so_far]
        for method, errors in results[-1].items():
            steps = range(errors.shape[1])
            marked = [step for step in ticks if step in steps]
            mean, se = _mean_and_se(errors)
            band(left, steps, mean, se, **METHODS[method], markevery=marked)
        ratios, ses = zip(*map(_ratio_at_best_steps, results))
        band(right, so_far, ratios, ses, **ratio_style)
        right.axvline(SNR, **NOW)
        caption = "At their best steps, stagewise has {:.2f} ± {:.2f} times the error of stepwise --- ja --- 前向き段階的回帰の最小誤差は、変数増加法の {:.2f} ± {:.2f} 倍"
        return caption.format(ratios[-1], ses[-1])

    last_design = list(designs)[-1]
    return explore(
        frame,
        stage,
        design=titled("design --- ja --- 設定", list(designs)),
        SNR=titled(snr_name, snrs),
        N=[40, 50, 60, 80, 100, 150, 200, 300],
        start={"N": 100},
        deck={"N": [40, 100, 300]},
        key_frames=[{"SNR": 1}, {"SNR": 100}, {"design": last_design, "SNR": 10}],
        height=3.8,
        alt_text="The excess test error of forward stepwise and forward stagewise at each step, beside the ratio of their smallest errors at each signal-to-noise ratio. --- ja --- 変数増加法と前向き段階的回帰のステップごとの超過テスト誤差と、SN 比ごとの最小誤差の比を並べた図。",
    )


# %%
correlated = dict(p=31, rho=0.85, slopes=lambda rng: rng.normal(size=10), steps=250)
wide_correlated = correlated | dict(p=500, steps=150)
wide = dict(p=500, rho=0, slopes=lambda rng: np.ones(5), steps=20)

# %% [markdown] role="slide"
r"""
#### Stepwise against stagewise

> **Predict.** With 500 independent inputs, $N = 100$ and SNR 10, which predicts better?
--- ja ---
#### 変数増加法と前向き段階的回帰を比べる

> **予想してみましょう。** 「高次元・独立」で $N = 100$、SN 比 10 のとき、よく予測するのはどちらでしょうか。
"""

# %% [markdown]
r"""
The left panel averages 30 data sets, step by step. The right panel divides the smallest error of stagewise by the smallest error of stepwise, so below 1 stagewise wins. It records that ratio for each SNR up to the present one.
--- ja ---
左の図は、ステップごとの誤差（30 組の平均）です。右の図は、前向き段階的回帰の誤差の最小値を、変数増加法の誤差の最小値で割ったもので、1 より下なら前向き段階的回帰の勝ちです。現在の SN 比までの値が記録されます。
"""

# %% role="with"
contest(correlated=correlated, wide_correlated=wide_correlated, wide=wide)

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Each setting is simulated when you first choose it, so expect a short wait. For a design of your own, run `contest(changed=correlated | {"rho": 0})`, or give it other `slopes`.
--- ja ---
初めて選んだ条件はその場で計算するので、少し時間がかかります。自分で設定を変えるには、`contest(changed=correlated | {"rho": 0})` のように実行します。`slopes` を別の関数に替えることもできます。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**Stepwise**: at these settings, pictured here, the error of stagewise is 3.6{#wide} ± 0.5{#wide_se} times as large. Five strong inputs are easy to find, and refitting them pays. Stagewise never refits, and picks up useless inputs before its slopes are right.

![With 500 independent inputs and SNR 10, stepwise reaches a far smaller error than stagewise, at step five.](contest.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

**変数増加法**です。この条件（図）では、前向き段階的回帰の誤差は 3.6{#wide} ± 0.5{#wide_se} 倍になります。強い 5 変数は見つけやすく、当てはめ直すほうが得なのです。前向き段階的回帰は当てはめ直さないので、傾きが正しい値になる前に、役に立たない変数まで拾ってしまいます。

![独立な 500 変数、SN 比 10 では、変数増加法が 5 ステップで、前向き段階的回帰よりずっと小さい誤差に達します。](contest.key_frames[2])

</details>
"""

# %% [markdown] role="slide"
r"""
#### Where stagewise wins

We go back to the design of Figure 3.6, and change it in one way at a time. Here $\beta$ is not rescaled.

| Change | Stagewise ÷ stepwise |
|---|---|
| None | 0.8{#as_printed} |
| Every slope is made positive, and keeps its size | 0.9{#positive} |
| 500 inputs | 0.9{#many_inputs} |
| Inputs $i$ and $j$ have correlation $0.85^{\lvert i - j \rvert}$; every third input is a true one | 0.85{#spread} |
| The same correlation, with the true inputs side by side | 1.0{#chain} |
| Independent inputs | 1.0{#uncorrelated} |
| 30 rows | 1.0{#few_rows} |
| 3,000 rows | 1.0{#many_rows} |
| Only two true slopes, of the same typical size | 1.0{#two_modest} |
| Only two true slopes, 2 and −2 | 2.5{#two_strong} |
--- ja ---
#### 前向き段階的回帰が勝つ条件

図 3.6 の設定に戻り、条件を 1 通りずつ変えます。ここでは $\beta$ を定数倍しません。

| 変えた点 | 前向き段階的回帰 ÷ 変数増加法 |
|---|---|
| なし | 0.8{#as_printed} |
| 傾きを、大きさはそのままで、すべて正にする | 0.9{#positive} |
| 説明変数を 500 個にする | 0.9{#many_inputs} |
| 変数 $i$ と $j$ の相関を $0.85^{\lvert i - j \rvert}$ にし、効く変数を 2 つおきに置く | 0.85{#spread} |
| 同じ相関で、効く変数を隣どうしに並べる | 1.0{#chain} |
| 説明変数を独立にする | 1.0{#uncorrelated} |
| 観測数を 30 にする | 1.0{#few_rows} |
| 観測数を 3,000 にする | 1.0{#many_rows} |
| 0 でない傾きを、同じ分布の 2 個だけにする | 1.0{#two_modest} |
| 0 でない傾きを、2 と −2 の 2 個だけにする | 2.5{#two_strong} |
"""

# %% [markdown] role="subslide"
r"""
Stagewise won in the first four designs. In each, many correlated inputs had modest effects, which the data could only just detect. Its lead vanished with very few rows, and with very many. When only neighbours were highly correlated, the result depended on where the true inputs lay.

With the two strong inputs and 300 rows, stagewise lost badly. But with the same two slopes and only 50 rows, it won again, with a ratio of 0.8{#strong_few_rows}. So a large slope is not enough for stepwise: there must also be enough rows to find it.

That is what we saw in these designs, and it is not a rule. On your own data, let cross-validation compare the two methods.
--- ja ---
前向き段階的回帰が勝ったのは、表の上から 4 つの設定です。いずれも、相関のある多数の変数が、データから検出できるかどうかという程度に少しずつ効いています。観測数がごく少ないときも非常に多いときも、この優位は消えました。強い相関が番号の近い変数どうしに限られるときは、効く変数の位置によって結果が変わりました。

強く効く変数が 2 個のとき、観測数 300 では大敗しています。ところが、同じ傾きでも観測数を 50 に減らすと、比は 0.8{#strong_few_rows} となり、再び前向き段階的回帰が勝ちました。変数増加法が勝つには、傾きが大きいだけでなく、その変数を見つけられるだけの観測数も必要なのです。

以上はこれらの設定で観察されたことで、一般的な法則ではありません。手元のデータでは、交差検証で 2 つの手法を比べてください。
"""

# %% [markdown]
r"""
Each ratio in the table comes from 200 data sets, with a new $\beta$ for each. Its standard error is below 0.03, except in the last row, where it is 0.3{#two_strong_se}. We stopped each method at its best step, which real data do not reveal.

In the figure, stepwise wins in all three designs at $N = 100$ and SNR 100. With 60 rows or fewer, the ratio for independent inputs is erratic, because stepwise sometimes misses the true inputs.
--- ja ---
表の比は、それぞれ 200 組のデータで求め、$\beta$ は 1 組ごとに引き直しました。標準誤差は、最後の行が 0.3{#two_strong_se}、ほかは 0.03 未満です。各手法は最良のステップで止めましたが、実データではそのステップは分かりません。

上の図では、$N = 100$、SN 比 100 のとき、3 つの設定のすべてで変数増加法が勝ちます。「高次元・独立」で観測数が 60 以下になると、変数増加法が真の変数を見つけ損なうことがあり、比が不規則に上下します。
"""

# %% claims=true
_wide, _wide_se = _ratio_at_best_steps(_contest(100, 10, **wide))
quoted(wide=_wide, wide_se=_wide_se)
for _design in (correlated, wide_correlated, wide):
    _ratio, _ratio_se = _ratio_at_best_steps(_contest(100, 100, **_design))
    assert _ratio - 2 * _ratio_se > 1
# The true model's expected excess: least squares with an intercept on five normal inputs.
_five, _five_se = _mean_and_se(_contest(100, 10, **wide)["forward stepwise"][:, 5])
assert abs(_five - (1 / 100 + 1.01 * 5 / 93)) < 2 * _five_se


def _modest(rng, count=10):
    return rng.normal(0, np.sqrt(0.4), count)


def _every_third(rng):
    slopes = np.zeros(28)
    slopes[::3] = _modest(rng)
    return slopes


_usual = 0.85 + 0.15 * np.eye(31)


def _table_row(slopes=_modest, N=300, C=_usual, steps=60):
    errors = {"forward stepwise": [], "forward stagewise": []}
    L = np.linalg.cholesky(C)
    for rng in np.random.default_rng(1).spawn(200):
        nonzero = slopes(rng)
        beta = np.zeros(len(C))
        beta[: len(nonzero)] = nonzero
        X = rng.normal(size=(N, len(C))) @ L.T
        y = X @ beta + rng.normal(0, 2.5, N)
        subsets = textbook.forward_stepwise(X, y, 12)
        stepwise = textbook.coefficients(X, y, subsets)[:, 1:]
        stagewise = textbook.forward_stagewise(X, y, steps)
        for rows, path in zip(errors.values(), [stepwise, stagewise]):
            intercept = y.mean() - path @ X.mean(axis=0)
            rows.append(intercept**2 + np.sum(((path - beta) @ L) ** 2, axis=1))
    errors = {method: np.array(rows) for method, rows in errors.items()}
    for rows in errors.values():  # neither path was cut short
        assert rows.mean(axis=0).argmin() < 0.9 * rows.shape[1]
    return _ratio_at_best_steps(errors)


_apart = abs(np.subtract.outer(range(31), range(31)))
_table = dict(
    as_printed=_table_row(),
    positive=_table_row(slopes=lambda rng: abs(_modest(rng))),
    many_inputs=_table_row(C=0.85 + 0.15 * np.eye(500), steps=40),
    spread=_table_row(C=0.85**_apart, slopes=_every_third),
    uncorrelated=_table_row(C=np.eye(31)),
    chain=_table_row(C=0.85**_apart),
    few_rows=_table_row(N=30),
    many_rows=_table_row(N=3000, steps=120),
    two_modest=_table_row(slopes=lambda rng: _modest(rng, 2)),
    two_strong=_table_row(slopes=lambda rng: [2, -2]),
)
quoted(**{name: ratio for name, (ratio, _) in _table.items()})
quoted(two_strong_se=_table.pop("two_strong")[1])
assert max(se for _, se in _table.values()) < 0.03
_winners = [name for name, (ratio, se) in _table.items() if ratio + 2 * se < 1]
assert _winners == ["as_printed", "positive", "many_inputs", "spread"]
_ratio, _ratio_se = _table_row(slopes=lambda rng: [2, -2], N=50)
quoted(strong_few_rows=_ratio)
assert _ratio + 2 * _ratio_se < 1

# %% [markdown] role="slide"
r"""
### What a search costs

**Does a chosen input cost more than an input named in advance?** A fit's **effective degrees of freedom** (3.60) measure how closely the fitted values follow their own responses. Inputs named in advance use one each, as does the intercept.

$$
\mathrm{df} = \frac{1}{\sigma^2} \sum_{i=1}^N \operatorname{Cov}(\hat y_i, y_i)
$$
--- ja ---
### 探索の代償

**探索で選んだ変数は、あらかじめ指定した変数より高くつくのでしょうか。** **有効自由度**（effective degrees of freedom、式 (3.60)）は、当てはめ値が自分の行の $y_i$ にどれだけ追随するかを測ります。あらかじめ指定した変数と切片は、1 ずつ使います。

[same]
"""

# %% [markdown]
r"""
On pure noise, $\mathrm{E}\,y_i = 0$ and $\sigma^2 = 1$, so $\mathrm{df} = \mathrm{E}\,\hat{\mathbf{y}}^T\mathbf{y}$. Whichever $k$ columns were chosen, the residual is orthogonal to the fit, so $\hat{\mathbf{y}}^T\mathbf{y} = \|\hat{\mathbf{y}}\|^2 = \|\mathbf{y}\|^2 - \mathrm{RSS}_k$. Subtract the case $k = 0$, the intercept alone: the $k$ inputs have used $\mathrm{E}(\mathrm{RSS}_0 - \mathrm{RSS}_k)$.

We measure this on 200 sets of noise with $N = 50$. We also count how often the newest input is "significant", with a p-value below 0.05. By chapter 6, its $Z^2$ is the fall in RSS divided by $\hat\sigma^2$.
--- ja ---
ノイズだけのデータでは $\mathrm{E}\,y_i = 0$、$\sigma^2 = 1$ なので、$\mathrm{df} = \mathrm{E}\,\hat{\mathbf{y}}^T\mathbf{y}$ です。どの $k$ 列が選ばれても残差は当てはめ値と直交するので、$\hat{\mathbf{y}}^T\mathbf{y} = \|\hat{\mathbf{y}}\|^2 = \|\mathbf{y}\|^2 - \mathrm{RSS}_k$ となります。切片だけの $k = 0$ の場合を引くと、$k$ 個の変数が使った有効自由度は $\mathrm{E}(\mathrm{RSS}_0 - \mathrm{RSS}_k)$ です。

これを、$N = 50$ のノイズ 200 組で測ります。最後に入った変数が「有意」（p 値が 0.05 未満）になる頻度も数えます。第 6 章の結果から、その変数の $Z^2$ は、RSS の減少量を $\hat\sigma^2$ で割ったものです。
"""


# %%
def df_and_significance(X, y, size):
    order = textbook.forward_stepwise(X, y, size)[-1]
    Q, _ = np.linalg.qr(textbook.with_ones(X[:, order]))
    falls = (
        y @ Q[:, 1:]
    ) ** 2  # what each input takes from RSS --- ja --- 各変数による RSS の減少量
    df = np.cumsum(falls)
    rss = np.sum((y - y.mean()) ** 2) - df
    residual_df = len(y) - 1 - np.arange(1, size + 1)
    z_squared = falls / (rss / residual_df)
    return df, z_squared > t_cutoff(residual_df) ** 2


after_search = {}
for width in [1, 2, 5, 10, 20, 50, 200]:
    size = min(width, 10)
    after_search[width] = [df_and_significance(X, y, size) for X, y in noise(50, width, 200)]


# %% folded=true
# Drawing: the degrees of freedom used, and how often noise is significant --- ja --- 描画：使った有効自由度と、ノイズが有意になる頻度
def cost_of_search(after_search):
    widths = sorted(after_search)
    # For each p, a mean and its standard error, by k --- ja --- p ごとに、各 k での平均と標準誤差
    df = {}
    percent = {}
    for p, results in after_search.items():
        used, significant = np.stack(results, axis=1)
        df[p] = _mean_and_se(used)
        percent[p] = np.array(_mean_and_se(100 * significant))
    widest_df, _ = df[widths[-1]]
    most = len(widest_df)
    style = METHODS["forward stepwise"]

    def stage(fig):
        left, right = _size_and_width_panels(fig, most, widths)
        left.plot([0, most], [0, most], **TRUTH)
        left.set_ylim(0, 1.1 * widest_df.max())
        left.set_ylabel("effective df --- ja --- 有効自由度")
        right.axhline(5, **TRUTH)
        right.set(ylim=(-3, 103), ylabel="significant (%) --- ja --- 有意になる割合（%）")
        styles = {
            "chosen by search --- ja --- 探索で選んだ変数": style,
            "named in advance --- ja --- あらかじめ指定した変数": TRUTH,
        }
        legend(fig, styles)

    def frame(left, right, p, k):
        used, used_se = df[p]
        band(left, range(1, len(used) + 1), used, used_se, **style)
        left.axvline(k, **NOW)
        right.axvline(p, **NOW)
        if k > p:
            return f"A search cannot choose {k} inputs out of {p} --- ja --- {p} 個の候補から {k} 個は選べない"
        shown = [width for width in widths if k <= width <= p]
        share, share_se = np.transpose([percent[width][:, k - 1] for width in shown])
        band(right, shown, share, share_se, **style)
        caption = "{:.1f} degrees of freedom; newest input significant in {:.0f} ± {:.0f}% of runs --- ja --- 有効自由度は {:.1f}、最後に入った変数が有意になる割合は {:.0f} ± {:.0f}%"
        return caption.format(used[k - 1], share[-1], share_se[-1])

    middle_width = widths[2 * len(widths) // 3]
    return explore(
        frame,
        stage,
        p=widths,
        k=range(1, most + 1),
        key_frames=[{"p": middle_width}, {"p": widths[-1], "k": (most + 1) // 2}],
        height=3.7,
        alt_text="On pure noise, the degrees of freedom used by k searched inputs, beside how often the last to enter is significant, against the number of candidates. --- ja --- ノイズだけのデータについて、探索で選んだ k 個の変数が使った有効自由度と、最後に入った変数が有意になる頻度を候補の個数ごとに示した図。",
    )


# %% [markdown] role="slide"
r"""
#### The best of twenty

> **Predict.** Forward stepwise picks one of $p = 20$ noise inputs. Has it used nearer 1, 2 or 5 degrees of freedom?
--- ja ---
#### 20 個から最良を選ぶと

> **予想してみましょう。** 変数増加法で、$p = 20$ 個のノイズの変数から 1 個を選びます。使った有効自由度は 1、2、5 のどれに近いでしょうか。
"""

# %% role="with"
cost_of_search(after_search)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Nearer 5: at $p = 20$ and $k = 1$ it uses 4.6{#df_one}, and is significant in 65%{#significant} of the data sets. The penalties of AIC and BIC count it as one.

![One input chosen from twenty uses nearly five degrees of freedom, and is significant about two times in three.](cost_of_search.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

5 に近い値です。$p = 20$、$k = 1$ では 4.6{#df_one} を使い、65%{#significant} のデータで有意になります。AIC や BIC の罰則は、これを 1 としか数えません。

![20 個から選んだ 1 変数は有効自由度を 5 近く使い、3 回に 2 回ほど有意になります。](cost_of_search.key_frames[0])

</details>
"""

# %% [markdown]
r"""
Five of 200 inputs use 27{#df_five} degrees of freedom. At $p = k = 10$ the count returns to 10, since a search that keeps everything has chosen nothing. Its newest input was passed over nine times, and is almost never significant.
--- ja ---
200 個から 5 個を選ぶと、有効自由度は 27{#df_five} になります。$p = k = 10$ では 10 に戻ります。すべてを残す探索は、何も選んでいないのと同じだからです。このとき最後に入るのは 9 回見送られた変数で、まず有意にはなりません。
"""

# %% [markdown] role="skip"
r"""
**With pencil and paper.** You will report the best of 20 independent noise inputs if its p-value is below $\alpha$. Which $\alpha$ holds the chance of a false report to 5%?

<details><summary>Answer</summary>

Solve $1 - (1 - \alpha)^{20} = 0.05$ to get $\alpha = 1 - 0.95^{1/20} = 0.00256{#alpha}$. Bonferroni's $0.05/20 = 0.0025$ is nearly the same, and is safe for dependent inputs too, since the chance that any of several events occurs is at most the sum of their chances.

</details>
--- ja ---
**紙と鉛筆で**：独立なノイズの変数 20 個のうち最良のものを、p 値が $\alpha$ 未満なら報告することにします。誤って報告する確率を 5% に抑えるには、$\alpha$ をいくつにすればよいでしょうか。

<details><summary>答え</summary>

$1 - (1 - \alpha)^{20} = 0.05$ を解いて、$\alpha = 1 - 0.95^{1/20} = 0.00256{#alpha}$ です。ボンフェローニ（Bonferroni）の $0.05/20 = 0.0025$ もほぼ同じ値で、こちらは変数が独立でなくても安全です。いくつかの事象のどれかが起こる確率は、それぞれの確率の和を超えないからです。

</details>
"""

# %% claims=true
_after = {p: _mean_and_se(results) for p, results in after_search.items()}
quoted(alpha=1 - 0.95 ** (1 / 20), significant=_after[20][0][1, 0])
quoted(df_one=_after[20][0][0, 0], df_five=_after[200][0][0, 4])
assert abs(_after[10][0][0, 9] - 10) < 2 * _after[10][1][0, 9]
assert (abs(_after[1][0][:, 0] - [1, 0.05]) < 2.5 * _after[1][1][:, 0]).all()
assert np.allclose(t_cutoff([1, 10, 40]), [12.706, 2.228, 2.021], rtol=5e-4)  # from a table
assert _after[200][0][1, :5].min() > 0.95 and _after[10][0][1, 9] < 0.01

# %% [markdown] role="slide"
r"""
### Confidence intervals after a search

**How often does a 95% confidence interval contain the truth, after a search?** We choose the best of 20 noise inputs, with $N = 100$, so its true slope is 0. Then we fit it on the same rows, or split the rows into a half for searching and a half for fitting.
--- ja ---
### 探索のあとの信頼区間

**探索のあとの 95% 信頼区間は、どのくらいの頻度で真の値を含むのでしょうか。** $N = 100$ で、20 個のノイズから最良の変数を選びます。真の傾きは 0 です。探索と同じ行で当てはめる場合と、行を探索用と当てはめ用に半分ずつ分ける場合を比べます。
"""


# %%
def interval(X, y, search_rows, fit_rows):
    S = textbook.forward_stepwise(X[search_rows], y[search_rows], 1)[1]
    A = textbook.with_ones(X[fit_rows][:, S])
    slope = textbook.least_squares(A, y[fit_rows])[1]
    z_score = textbook.z_scores(A, y[fit_rows])[1]
    standard_error = slope / z_score
    margin = t_cutoff(len(A) - 2) * standard_error
    return slope - margin, slope + margin


rows = np.arange(100)
same_rows = []
split_rows = []
for X, y in noise(N=100, p=20, repeats=500):
    same_rows.append(interval(X, y, rows, rows))
    split_rows.append(interval(X, y, rows[:50], rows[50:]))


# %% folded=true
# Drawing: intervals for a slope whose true value is 0 --- ja --- 描画：真の値が 0 である傾きの信頼区間
def _covers(intervals):
    low, high = np.transpose(intervals)
    return (low <= 0) & (high >= 0)


def coverage(**recipes):
    titles = {
        "same_rows": "same rows --- ja --- 同じ行",
        "split_rows": "split rows --- ja --- 標本分割",
    }

    def draw_panel(ax, name, intervals):
        shown = intervals[:40]
        low, high = np.transpose(shown)
        colors = np.where(_covers(shown), SKY, RED)
        widths = np.where(_covers(shown), 1.6, 3.2)
        ax.vlines(np.arange(len(shown)) + 1, low, high, colors=colors, linewidths=widths)
        ax.axhline(0, **TRUTH)
        ax.set_xlabel(f"the first {len(shown)} data sets --- ja --- 最初の {len(shown)} 組のデータ")
        rate = _covers(intervals).mean()
        count = len(intervals)
        title = f"{name}: {rate:.0%} of {count:,} cover 0 --- ja --- {name}：{count:,} 組中 {rate:.0%} が 0 を含む"
        ax.set_title(title)

    def draw(fig):
        panels = fig.subplots(1, len(recipes), sharey=True, squeeze=False)[0]
        for ax, (name, intervals) in zip(panels, recipes.items()):
            draw_panel(ax, titles.get(name, name), intervals)
        panels[0].set_ylabel("95% interval --- ja --- 95% 信頼区間")

    alt_text = "Confidence intervals for the slope of a searched noise input, with those that exclude the true value 0 drawn thick and red. --- ja --- 探索で選んだノイズの変数の傾きの信頼区間。真の値 0 を含まない区間は、赤い太線で示しています。"
    return picture(draw, height=2.8, alt_text=alt_text)


# %% role="with"
coverage(same_rows=same_rows, split_rows=split_rows)

# %% [markdown]
r"""
On the same rows, the interval contains 0 only if none of the twenty inputs is significant. For any given $\mathbf{y}$ the inputs are independent, and so are their tests. So its **coverage probability** is $0.95^{20}$, or 36%{#naive}. Splitting restores 95%, because the choice does not depend on the rows that we fit.

Splitting has a price. The search has half the data, and the intervals are about $\sqrt{2}$ times as wide. Another split may choose other inputs, so split only once. Each interval is for a slope *in the chosen model*, which can change when a correlated input is left out.
--- ja ---
同じ行を使うと、区間が 0 を含むのは、20 個のどれも有意でないときだけです。$\mathbf{y}$ を固定すると説明変数どうしは独立なので、20 個の検定も独立です。よって**被覆確率**（coverage probability）は $0.95^{20}$、つまり 36%{#naive} です。標本分割をすれば、変数の選択が当てはめ用の行と無関係になるので、95% に戻ります。

標本分割には代償もあります。探索に使えるデータは半分になり、区間の幅は約 $\sqrt{2}$ 倍になります。分け方を変えれば別の変数が選ばれることもあるので、分割は一度だけにします。また、区間が対象とするのは、選ばれたモデルの中での傾きです。相関のある変数がモデルから外れれば、その値自体が変わりえます。
"""

# %% claims=true
quoted(naive=0.95**20)
assert abs(_covers(same_rows).mean() - 0.95**20) < 0.043  # two standard errors
assert abs(_covers(split_rows).mean() - 0.95) < 0.02
assert abs(np.diff(split_rows).mean() / np.diff(same_rows).mean() - np.sqrt(2)) < 0.1

# %% [markdown] role="slide"
r"""
### The bootstrap

**Would another sample have chosen the same inputs?** The book suggests the **bootstrap** (section 8.2). Draw $N$ rows from your $N$, with replacement, and **repeat the whole search** on them. Do that many times, and record each slope, as 0 when its input is left out.
--- ja ---
### ブートストラップ

**別の標本でも、同じ変数が選ばれたでしょうか。** 原著は**ブートストラップ**（bootstrap、8.2 節）を勧めています。手元の $N$ 行から重複を許して $N$ 行を抜き出し、その標本で**探索全体をやり直します**。これを何度も繰り返して傾きを記録します。選ばれなかった変数の傾きは 0 とします。
"""


# %%
def best_single(X, y):
    S = textbook.forward_stepwise(X, y, 1)[1]
    return textbook.coefficients(X, y, [S])[0, 1:]


def bootstrap(X, y):
    resamples = np.random.default_rng(0).integers(len(y), size=(200, len(y)))
    resampled = [best_single(X[i], y[i]) for i in resamples]
    return best_single(X, y), np.array(resampled)


bootstraps = [bootstrap(X, y) for X, y in noise(N=100, p=20, repeats=10)]


# %% folded=true
# Drawing: which input each bootstrap sample chooses, and the first winner's slope --- ja --- 描画：各ブートストラップ標本で選ばれた変数と、元の勝者の傾き
def bootstrap_choices(bootstraps):
    originals, resampled = map(np.array, zip(*bootstraps))
    samples, p = originals.shape
    reach = np.abs(resampled).max()
    edges = np.linspace(-reach, reach, 42)
    data = "the data --- ja --- 元のデータ"
    resamples = "bootstrap --- ja --- ブートストラップ"

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.set(xlim=(-0.7, p - 0.3), xlabel="input --- ja --- 説明変数の番号")
        left.set(ylim=(0, 100), ylabel="chosen (%) --- ja --- 選ばれた割合（%）")
        left.set_xticks(range(0, p, 1 + p // 11))
        right.set(xlim=(-reach, reach), xlabel="the winner's slope --- ja --- 選ばれた変数の傾き")
        right.set(ylim=(0, 100), ylabel="samples (%) --- ja --- 標本の割合（%）")
        styles = {
            "winner on the data --- ja --- 元のデータで選ばれた変数": dict(color=RED, linewidth=8),
            "other inputs --- ja --- ほかの変数": dict(color=GREY, linewidth=8),
            "slope on the data --- ja --- 元のデータでの傾き": NOW,
        }
        legend(fig, styles)

    def frame(left, right, show, sample):
        j = np.abs(originals[sample]).argmax()
        right.axvline(originals[sample, j], **NOW)
        if show == data:
            left.axvspan(j - 0.4, j + 0.4, color=RED, linewidth=0)
            return f"On the data, input {j} wins, with slope {originals[sample, j]:.2f} --- ja --- 元のデータでは変数 {j} が選ばれ、傾きは {originals[sample, j]:.2f}"
        slopes = resampled[sample]
        chosen = 100 * np.mean(slopes != 0, axis=0)
        bars(left, chosen, [RED if i == j else GREY for i in range(p)])
        counts, _ = np.histogram(slopes[:, j], edges)
        right.stairs(100 * counts / len(slopes), edges, fill=True, color=RED)
        return f"Input {j} wins again in {chosen[j]:.0f}% of {len(slopes)} bootstrap samples --- ja --- {len(slopes)} 個のブートストラップ標本の {chosen[j]:.0f}% で、変数 {j} が再び選ばれる"

    return explore(
        frame,
        stage,
        show=titled("show --- ja --- 表示", [data, resamples]),
        sample=titled("sample --- ja --- 標本", new_sample(range(samples))),
        height=3.6,
        key_frames=[{"show": resamples}, {"show": resamples, "sample": samples - 1}],
        alt_text="How often each input is chosen over bootstrap samples, beside a histogram of the original winner's slope, which is 0 whenever it is left out. --- ja --- 各説明変数がブートストラップ標本で選ばれる頻度と、元のデータで選ばれた変数の傾きのヒストグラム。選ばれなかったときの傾きは 0 です。",
    )


# %% [markdown] role="slide"
r"""
#### The search, bootstrapped

> **Predict.** One of 20 noise inputs won on our data. On fresh data it would win 5% of the time. In bootstrap samples, will it win about as often, much more often, or always?
--- ja ---
#### 探索も含めたブートストラップ

> **予想してみましょう。** 手元のデータで、20 個のノイズのうち 1 個が選ばれました。新しいデータでその変数が選ばれる確率は 5% です。ブートストラップ標本で選ばれる頻度は、同じくらい、ずっと高い、毎回のどれでしょうか。
"""

# %% role="with"
bootstrap_choices(bootstraps)

# %% [markdown] on_screen=true
r"""
Switch to the bootstrap, and then try new samples of noise.
--- ja ---
「表示」を「ブートストラップ」に切り替えてから、ノイズの標本を引き直してみてください。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**Much more often**: 30%{#wins_again} of the time, on average over ten data sets. The picture shows the first of them. The bootstrap samples inherit the winner's luck.

![The original winner is chosen in many bootstrap samples, and its slope is either zero or far from zero.](bootstrap_choices.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

**ずっと高くなります**。10 組のデータの平均で 30%{#wins_again} です（図は最初の 1 組）。ブートストラップ標本は、元のデータのまぐれ当たりを受け継ぐからです。

![元のデータで選ばれた変数は多くのブートストラップ標本で再び選ばれ、その傾きは 0 か、0 から遠い値のどちらかです。](bootstrap_choices.key_frames[0])

</details>
"""

# %% [markdown] role="slide"
r"""
#### What the bootstrap does and does not give

- It shows how unstable the choice is. But an input's **selection frequency** is not the probability that the input matters.
- Its standard errors include the search. Averaged over the inputs they are about right, at 0.05{#average_se}.
- It does not remove selection bias. The winner's standard error is 0.15{#winner_se}, but the root mean squared error of its estimate is 0.22{#winner_error}.
- Many of the recorded slopes are exactly 0, so an interval made from them need not have 95% coverage.
--- ja ---
#### ブートストラップで分かること、分からないこと

- 選択の不安定さが分かります。ただし、**選択頻度**（selection frequency）は、その変数が効いている確率ではありません。
- 探索を含めた標準誤差が得られます。全変数で平均すると 0.05{#average_se} で、ほぼ正しい値です。
- 選択バイアスはなくなりません。選ばれた変数の標準誤差は 0.15{#winner_se} ですが、その推定値の実際の誤差（2 乗平均平方根）は 0.22{#winner_error} です。
- 記録した傾きの多くはちょうど 0 なので、そこから作った区間の被覆確率が 95% になる保証はありません。
"""

# %% claims=true
_wins = [np.mean(slopes[:, np.abs(first).argmax()] != 0) for first, slopes in bootstraps]
quoted(wins_again=np.mean(_wins))
# Every noise input's slope has the same true spread over fresh data.
_true_se = np.std([best_single(*data) for data in noise(100, 20, 500)])
_winners = [slopes[:, np.abs(first).argmax()] for first, slopes in bootstraps]
quoted(average_se=np.mean([slopes.std(axis=0) for _, slopes in bootstraps]))
quoted(average_se=_true_se)
quoted(winner_se=np.std(_winners, axis=1).mean())
quoted(winner_error=np.sqrt(np.mean([np.sum(first**2) for first, _ in bootstraps])))

# %% [markdown] role="slide"
r"""
### Where the field went

**What came after these searches?**

- **The lasso** (ESL 3.4) minimises RSS plus a multiple of $\sum_j |\beta_j|$. It selects and shrinks at once; [chapter 11](11_shrinkage_preview.ipynb) is a first look.
- [Bertsimas, King and Mazumder (2016)](https://doi.org/10.1214/15-AOS1388) solved best subset by mixed-integer optimisation, with $p$ in the hundreds and $N$ in the thousands.
- [Hastie, Tibshirani and Tibshirani (2020)](https://doi.org/10.1214/19-STS733) found that best subset tends to beat the lasso when the signal is strong and to lose when it is weak, and that forward stepwise is mostly close to best subset.
--- ja ---
### その後の展開

**これらの探索法のあとには、何が現れたのでしょうか。**

- **lasso**（ESL 3.4 節）は、RSS に $\sum_j |\beta_j|$ の定数倍を加えたものを最小化し、選択と縮小を同時に行います。[第 11 章](11_shrinkage_preview.ipynb)で紹介します。
- [Bertsimas, King and Mazumder (2016)](https://doi.org/10.1214/15-AOS1388) は、混合整数最適化により、$p$ が数百、$N$ が数千の最良部分集合選択を解きました。
- [Hastie, Tibshirani and Tibshirani (2020)](https://doi.org/10.1214/19-STS733) によれば、最良部分集合選択は、信号が強いと lasso に勝ち、弱いと負ける傾向があります。変数増加法は、おおむね最良部分集合選択に近い成績です。
"""

# %% [markdown]
r"""
The overall winner in 2020 was the *relaxed lasso*, which blends the lasso's fit with least squares on the inputs that the lasso chose.
--- ja ---
2020 年の論文で総合的に最も良かったのは緩和 lasso（relaxed lasso）で、lasso の当てはめと、lasso が選んだ変数での最小二乗法とを混ぜ合わせる手法です。
"""
