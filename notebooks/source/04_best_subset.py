# %% [markdown] role="slide"
r"""
# 4. Best-subset selection

**Which $k$ inputs fit best together, and must we try every choice to be sure?**

ESL section 3.3.1, page 57 · core: about 30 minutes to read, 45 with the programs
--- ja ---
# 4. 最良部分集合選択

**どの $k$ 個の説明変数を組み合わせると最もよく当てはまるのでしょうか。それを確かめるには、すべての組を試すしかないのでしょうか。**

ESL 3.3.1 項、57 ページ · 本編：読むだけで約 30 分、プログラムも書くと約 45 分
"""

# %% [markdown]
r"""
Chapter 3 gave us reasons to leave inputs out. The most direct way to choose them is to try every possibility. You will be able to:

- find the best subset of each size;
- explain why RSS cannot choose the size;
- say how a search can skip most subsets, and still be exact.
--- ja ---
第 3 章では、説明変数を減らす理由を見ました。どれを残すかを決める最も素直な方法は、あらゆる組合せを試すことです。この章を終えると、次のことができるようになります。

- サイズごとに最良の部分集合を求める。
- RSS ではサイズを選べない理由を説明する。
- 大半の部分集合を飛ばしても厳密な答えが得られる仕組みを述べる。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from itertools import combinations
from textwrap import fill

import numpy as np
import pandas as pd

from seminar_helpers import all_subsets, best_subset, runners_up, textbook
from seminar_helpers import check, explore, picture, play, set_language, show_source, switches
from seminar_helpers import figure_3_6_problem, load_cement, load_hitters, load_prostate
from seminar_helpers import load_schools
from seminar_helpers.figures import BLACK, BLUE, GREEN, GREY, METHODS, ORANGE, PALE, RED, SKY
from seminar_helpers.figures import inclusion_grid, legend, literal, titled
from seminar_helpers.figures.search_map import marked_map, search_map
from seminar_helpers.inputs import as_frame
from seminar_helpers.plain_data import plain_data

set_language("en")

# %% [markdown] role="slide"
r"""
## A map of every model

Cement gives off heat as it hardens. For 13{#cements} cements we know that heat, `y`, in calories per gram, and the percentages `x1` to `x4` of four ingredients. Which ingredients do we need to predict the heat? Here are the first three rows.
--- ja ---
## すべてのモデルの地図

セメントは、固まるときに熱を出します。13{#cements} 種類のセメントについて、その発熱量 `y`（1 グラムあたりのカロリー）と、4 つの成分の割合 `x1`〜`x4`（%）が分かっています。発熱量を予測するには、どの成分が必要でしょうか。最初の 3 行を示します。
"""

# %% role="with"
cement, heat = load_cement()
cement.assign(y=heat).head(3)

# %% [markdown]
r"""
Four inputs are so few that we can look at every choice at once. A choice of inputs is called a **subset**, and its **size** $k$ is the number of inputs in it. Each of the four is either in or out, so there are $2 \times 2 \times 2 \times 2 = 16$ subsets.

We have fitted all 16 by least squares, each with an intercept, and drawn them as a map. We will use the same map in chapters 5, 6 and 8.

- Each **box** is one subset. Its number is the residual sum of squares (RSS) of its fit, so lower is better.
- Each **column** holds the subsets of one size.
- A **line** joins two boxes if adding one input turns the left box into the right box.

A search **scores** a box when it computes that box's RSS. The map shows every number from the start, and its colours show which boxes the search has scored so far.
--- ja ---
説明変数が 4 個だけなら、すべての選び方を一度に眺められます。選んだ説明変数の組を**部分集合**、そこに含まれる変数の個数 $k$ を**サイズ**と呼びます。4 個のそれぞれに入れるか入れないかの 2 通りがあるので、部分集合は $2 \times 2 \times 2 \times 2 = 16$ 個です。

この 16 個すべてを、切片を付けて最小二乗法で当てはめ、地図にしました。同じ地図を、第 5 章、第 6 章、第 8 章でも使います。

- 1 つの**箱**が 1 つの部分集合です。数値はその当てはめの残差平方和（RSS）で、小さいほど良い当てはめです。
- 縦の**列**には、同じサイズの部分集合が並びます。
- 左の箱に変数を 1 つ加えると右の箱になるとき、2 つの箱を**線**で結びます。

探索が箱の RSS を計算することを、その箱を**評価する**といいます。地図には初めからすべての数値が書いてありますが、探索がそこまでに評価した箱は、色で見分けられます。
"""

# %% [markdown] role="subslide"
r"""
> **Predict.** Find by eye the winner of each column: the box with the lowest RSS. Then go from each winner to the winner on its right. Where is there a line to follow, and where is there none?
--- ja ---
> **予想してみましょう。** 各列の 1 位、つまり RSS が最小の箱を目で探してください。1 位から右隣の列の 1 位へ進むとき、線をたどれるのはどこで、たどれないのはどこでしょうか。
"""

# %% [markdown] on_screen=true
r"""
When you have your five boxes, raise $k$ with the slider to check them.
--- ja ---
5 つの箱を選んだら、スライダーで $k$ を増やして確かめてください。
"""

# %% role="with"
search_map(cement, heat, "best")

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

There is a line at every step but one. No line joins `x4`, the best single input, to `x1 x2`, the best pair. **The best pair does not contain the best single input.**

![The five winners on the map. Lines join them, except between sizes 1 and 2.](search_map.key_frames[4])

</details>
--- ja ---
<details><summary>答え</summary>

1 か所を除いてつながっています。最良の 1 変数 `x4` と、最良の 2 変数 `x1 x2` の間には線がありません。**最良の 2 変数は、最良の 1 変数を含まないのです**。

![地図上の 5 つの 1 位。サイズ 1 と 2 の間を除き、線でつながっています。](search_map.key_frames[4])

</details>
"""

# %% [markdown]
r"""
Why not simply rank the inputs one by one, and take the top few? Look at `x2` and `x4`. They are the two best single inputs, yet together they leave an RSS of 868.9{#x2x4}, which is hardly better than either of them alone. Their correlation is −0.97{#twins}: a cement with more of one has less of the other, so they carry much the same information. The input `x1` is weaker alone, but it tells us something different. **An input's worth depends on the other inputs in the model.** That is why we must compare whole subsets.
--- ja ---
説明変数に 1 つずつ順位をつけて、上位をとるだけではいけないのでしょうか。`x2` と `x4` を見てください。単独では 1 位と 2 位の変数ですが、両方を使っても RSS は 868.9{#x2x4} で、ほとんど改善しません。この 2 つの相関は −0.97{#twins} です。一方が多いセメントではもう一方が少ないので、2 つの情報は大部分が重なっています。`x1` は単独では劣りますが、別の情報をもっています。**変数の価値は、モデルに入っているほかの変数しだいです**。だからこそ、部分集合どうしを比べる必要があります。
"""

# %% [markdown] role="slide"
r"""
## One winner for each size

What you did by eye is **best-subset selection**. In symbols, let $S$ be a subset of the $p$ inputs, $|S|$ its size, and $\mathrm{RSS}(S)$ the number in its box. For each size $k = 0, 1, \dots, p$, the winner is

$$
S_k = \arg\min_{|S| = k} \mathrm{RSS}(S).
$$

Read this as "among the subsets of size $k$, the one whose RSS is smallest". There are $2^p$ subsets to compare in all.
--- ja ---
## サイズごとに最良のものを 1 つ

いま目で行った探索が、**最良部分集合選択**（best-subset selection、総当たり法）です。記号で書きましょう。$p$ 個の説明変数の部分集合を $S$、そのサイズを $|S|$、箱の中の数値を $\mathrm{RSS}(S)$ とします。サイズ $k = 0, 1, \dots, p$ のそれぞれで、1 位は次のように書けます。

[same]

「サイズ $k$ の部分集合のうち、RSS が最小のもの」と読みます。比べる部分集合は、全部で $2^p$ 個です。
"""

# %% [markdown]
r"""
The subset $S_0$ has no input, so its model predicts the mean of $\mathbf{y}$. The subset $S_p$ has every input, and is called the **full model**. Every subset gets its own least-squares fit, with its own coefficients.

So the search does not return one model. It returns $p + 1$ models, one of each size, and we call that sequence a **path**.
--- ja ---
$S_0$ は説明変数を含まないので、そのモデルは $\mathbf{y}$ の平均を予測値とします。$S_p$ はすべての説明変数を含み、**フルモデル**と呼ばれます。最小二乗法は部分集合ごとにやり直すので、係数も部分集合ごとに異なります。

このように、探索が返すモデルは 1 つではありません。サイズごとに 1 つ、計 $p + 1$ 個です。このモデルの系列を**パス**（path）と呼びます。
"""

# %% [markdown] role="skip"
r"""
### Exercise: find the best subset

Write `my_best_subset(X, y, k)`. `X` is an $N \times p$ array with no column of ones, `y` has length $N$, and $1 \le k \le p$. Return the positions of the $k$ columns in $S_k$, counted from 0 and in increasing order, such as `[0, 2]`.
--- ja ---
### 演習：最良の部分集合を見つける

`my_best_subset(X, y, k)` を書いてください。`X` は定数項の列（すべて 1）を含まない $N \times p$ の配列、`y` は長さ $N$ の配列で、$1 \le k \le p$ です。$S_k$ に入る $k$ 本の列の位置（0 始まり）を、`[0, 2]` のように小さい順に返します。
"""


# %%
def my_best_subset(X, y, k):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("best subset", my_best_subset)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

`itertools.combinations(range(p), k)` yields every subset of size $k$, each in increasing order. Write a function that gives one subset's RSS, and hand it to `min` as its `key`.

</details>
--- ja ---
<details><summary>ヒント</summary>

`itertools.combinations(range(p), k)` は、サイズ $k$ の部分集合を、要素を小さい順に並べてすべて列挙します。部分集合 1 つの RSS を返す関数を書き、`min` の `key` に渡しましょう。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
from itertools import combinations


def my_best_subset(X, y, k):
    def rss(S):
        A = np.column_stack([np.ones(len(y)), X[:, S]])
        beta = np.linalg.lstsq(A, y)[0]
        r = y - A @ beta
        return r @ r

    subsets = combinations(range(X.shape[1]), k)
    return min(subsets, key=rss)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
## Why RSS cannot choose the size

We now have five winners, and want just one. Why not take the lowest RSS of all? Follow any line of the map to the right: the number never goes up. This happens on any data.

Take a subset $T$, and add inputs to get a larger subset $S$. If we give the added inputs the coefficient zero, $S$ can copy the fit of $T$ exactly. Least squares on $S$ finds the best coefficients, so it does at least as well as that copy:

$$
\mathrm{RSS}(S) \le \mathrm{RSS}(T).
$$
--- ja ---
## RSS ではサイズを選べない理由

1 位が 5 つ得られましたが、ほしいモデルは 1 つです。その中で RSS が最小のものをとればよいのでしょうか。地図の線を、どれでも右へたどってみてください。数値は決して増えません。これは、どんなデータでも成り立ちます。

部分集合 $T$ に変数を加えて、より大きい部分集合 $S$ を作ります。加えた変数の係数を 0 にすれば、$S$ は $T$ の当てはめをそのまま再現できます。$S$ での最小二乗法は最良の係数を求めるので、それより悪くはなりません。

[same]
"""

# %% [markdown] role="subslide"
r"""
The winners obey the same rule. Add any input $j$ to the winner $S_k$, which gives a subset $S_k \cup \{j\}$ of size $k + 1$. We have just seen that its RSS is no higher than that of $S_k$. And it is one of the subsets that compete at size $k + 1$, so the winner of that size can be no worse:

$$
\mathrm{RSS}(S_{k+1}) \le \mathrm{RSS}(S_k \cup \{j\}) \le \mathrm{RSS}(S_k).
$$

On the map, add `x1` to `x4`. The three numbers are $57.90{#x1x2} \le 74.76{#x1x4} \le 883.9{#x4}$.
--- ja ---
1 位どうしでも同じことがいえます。1 位の $S_k$ に変数 $j$ をどれか 1 つ加えると、サイズ $k + 1$ の部分集合 $S_k \cup \{j\}$ ができます。いま見たとおり、その RSS は $S_k$ の RSS 以下です。また、これはサイズ $k + 1$ の部分集合の 1 つなので、そのサイズの 1 位がこれより悪いことはありません。

[same]

地図で `x4` に `x1` を加えてみると、この 3 つの値は $57.90{#x1x2} \le 74.76{#x1x4} \le 883.9{#x4}$ です。
"""

# %% [markdown]
r"""
So **RSS always prefers the full model**, even if the added inputs are random numbers. RSS can choose among subsets of the same size, but not between sizes. To choose $k$ we need to know how well each model predicts *new* rows, and chapter 8 will estimate that.
--- ja ---
つまり、加える変数がただの乱数であっても、**RSS で比べれば必ずフルモデルが有利です**。RSS で比べてよいのは同じサイズの部分集合どうしだけで、サイズを選ぶことはできません。$k$ を選ぶには、各モデルが新しいデータをどれだけうまく予測するかを知る必要があります。それは第 8 章で推定します。
"""

# %% [markdown] role="slide"
r"""
## Every subset in one picture

The book's example is the prostate cancer data of chapter 0. For 67{#rows} men, we predict a blood marker, `lpsa`, from $p = 8$ clinical measures, which are standardised. A map would need 256{#subsets} boxes, so the book's Figure 3.5 shrinks each box to a dot, and draws its RSS as a height.
--- ja ---
## すべての部分集合を 1 枚の図に

原著の例題は、第 0 章でも使った前立腺がんデータです。男性 67{#rows} 人について、血液検査の値 `lpsa` を $p = 8$ 個の臨床指標（標準化済み）から予測します。地図にすると箱が 256{#subsets} 個も要るので、原著の図 3.5 は、箱を点に縮め、RSS を高さで表しています。
"""

# %% role="with"
X, y = load_prostate("train")
X.assign(lpsa=y).head(3).round(2)

# %% [markdown] role="subslide"
r"""
> **Predict.** Which matters more: how many inputs we take, or which ones? Suppose that we choose the *worst* subset of each size. How many inputs does it need to beat the best single input?
--- ja ---
> **予想してみましょう。** 大事なのは、変数の個数でしょうか、どれを選ぶかでしょうか。各サイズで最悪の部分集合を選んだとします。それでも最良の 1 変数に勝つには、変数がいくつ必要でしょうか。
"""

# %% [markdown]
r"""
The black line joins the winners, and is called the *lower envelope*. Compare the highest dot of each size with the lowest dot at $k = 1$.
--- ja ---
黒い線は各サイズの 1 位を結んだもので、下側の包絡線（lower envelope）といいます。各サイズで最も高い点を、$k = 1$ で最も低い点と比べてください。
"""

# %% [markdown] on_screen=true
r"""
Press Play to raise $k$.
--- ja ---
再生ボタンを押すと、$k$ が増えていきます。
"""

# %% folded=true
# Drawing: every subset's RSS, up to size k --- ja --- 描画：サイズ k までのすべての部分集合の RSS
_SUBSET_DOT = dict(color=GREY, marker="o", markersize=4, linestyle="none", alpha=0.5)
_BEST_LINE = METHODS["best subset"]
_CLOUD_LEGEND = {
    "a subset --- ja --- 部分集合": _SUBSET_DOT,
    "best subset --- ja --- 最良の部分集合": _BEST_LINE,
}


def _rss_text(value):
    return f"{value:,.2f}" if value < 1000 else f"{value:,.0f}"


def _cloud_axes(ax, cloud):
    p = cloud.k.max()
    top = 1.05 * cloud.rss.max()
    ax.set(xlim=(-0.4, p + 0.4), ylim=(0, top), xticks=range(p + 1))
    ax.set(xlabel="subset size k --- ja --- 部分集合のサイズ k", ylabel="RSS")


def subset_cloud(X, y):
    cloud = all_subsets(X, y)
    envelope = cloud.groupby("k").rss.min()
    p = int(cloud.k.max())

    def stage(fig):
        _cloud_axes(fig.subplots(), cloud)
        legend(fig, _CLOUD_LEGEND)

    def frame(ax, k):
        shown = cloud[cloud.k <= k]
        ax.plot(shown.k, shown.rss, **_SUBSET_DOT)
        ax.plot(envelope.loc[:k], **_BEST_LINE)
        rss = _rss_text(envelope[k])
        return f"The best subset of size {k} has RSS {rss} --- ja --- サイズ {k} の最良の部分集合の RSS は {rss}"

    return explore(
        frame,
        stage,
        k=play(range(p + 1)),
        start={"k": 1},
        key_frames=[{"k": 1}, {"k": p}],
        height=3.5,
        alt_text="The RSS of every subset against its size, with a line through the best of each size. --- ja --- すべての部分集合の RSS をサイズごとに示し、各サイズの最小値を線で結んだ図。",
    )


# %% role="with"
subset_cloud(X, y)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

It needs 7{#safe} inputs, and even then it only just beats the best single input, `lcavol`. Six badly chosen inputs fit worse than one that is well chosen. So *which* inputs we take matters a great deal.

![All 256 subsets, with a lower envelope that falls at every size.](subset_cloud.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

7{#safe} 個必要です。それでも、最良の 1 変数 `lcavol` にわずかな差で勝つだけです。選び方の悪い 6 変数は、うまく選んだ 1 変数に負けます。どれを選ぶかは、とても重要なのです。

![256 個すべての部分集合と、サイズとともに下がり続ける下側の包絡線。](subset_cloud.key_frames[1])

</details>
"""

# %% [markdown] role="slide"
r"""
## From one size to the next

A path is **nested** if each model contains the one before, so that no input ever leaves. On a map, lines would then join all the winners. The prostate path is nested. What happens with many more inputs?

The Hitters data have the salaries of 263{#players} baseball players, and 19 inputs. A name such as `Hits` is a count for one season, and one such as `CHits` is a total over the player's career. The best single input is `CRBI`, the career total of "runs batted in": the points that the team scored from the player's batting.
--- ja ---
## あるサイズから次のサイズへ

どのモデルも 1 つ前のモデルを含み、一度入った変数が外れないとき、そのパスは**入れ子**（nested）になっているといいます。地図でいえば、1 位がすべて線でつながる場合です。前立腺がんデータのパスは入れ子です。説明変数がもっと多いと、どうなるでしょうか。

Hitters は野球選手 263{#players} 人の年俸のデータで、説明変数は 19 個です。`Hits` などは 1 シーズンの成績、`CHits` などは通算の成績です。最良の 1 変数は、通算打点 `CRBI` です。
"""

# %%
players, salary = load_hitters()
hitters = best_subset(players, salary)

# %% [markdown] role="subslide"
r"""
> **Predict.** As $k$ grows, does `CRBI` stay in the best subset, leave and never return, or leave and come back?
--- ja ---
> **予想してみましょう。** $k$ を増やしていくと、`CRBI` は最良部分集合に残り続けるでしょうか、途中で外れて戻らないでしょうか、いったん外れてから戻るでしょうか。
"""

# %% [markdown]
r"""
Each row of the grid is an input, and each column shows the winner of one size. Follow the row of `CRBI`.
--- ja ---
格子の各行が 1 つの説明変数で、各列がそのサイズの 1 位です。`CRBI` の行を追ってください。
"""

# %% [markdown] on_screen=true
r"""
Raise $k$.
--- ja ---
$k$ を増やしてみてください。
"""


# %% folded=true
# Drawing: the inputs in each best subset, up to size k --- ja --- 描画：サイズ k までの各最良部分集合に入る変数
def who_is_in(path):
    included = path.included().rename(columns=str)
    before = included.shift(fill_value=False)
    stays = "in the model --- ja --- モデルに入っている"
    enters = "enters --- ja --- 入る"
    leaves = "leaves --- ja --- 外れる"
    moves = {enters: included & ~before, leaves: before & ~included}
    styles = {
        stays: dict(color=SKY, marker="s", markersize=9, linestyle="none"),
        enters: dict(color=GREEN, marker="P", markersize=11, linestyle="none"),
        leaves: dict(color=RED, marker="X", markersize=11, linestyle="none"),
    }
    sizes = list(included.index)
    swaps = [k for k in sizes if moves[leaves].loc[k].any()]
    first_swap = swaps[0] if swaps else sizes[len(sizes) // 2]

    def stage(fig):
        ax = fig.subplots()
        inclusion_grid(ax, included & False)
        ax.grid(axis="y", color=PALE, linewidth=0.6)
        ax.tick_params("y", labelsize=11)
        ax.set_xlabel("subset size k --- ja --- 部分集合のサイズ k")
        legend(fig, styles)

    def frame(ax, k):
        earlier = included.loc[: k - 1]
        staying = (included & before).loc[[k]]
        model, row = np.nonzero(pd.concat([earlier, staying]))
        ax.plot(included.index[model], row, **styles[stays])
        words = []
        for move, table in moves.items():
            rows = np.flatnonzero(table.loc[k])
            ax.plot(np.full(len(rows), k), rows, **styles[move])
            names = ", ".join(included.columns[rows]) or "none --- ja --- なし"
            words.append(f"{move}: {names} --- ja --- {move}：{names}")
        return literal("      ".join(words))

    return explore(
        frame,
        stage,
        k=play(sizes),
        start={"k": sizes[len(sizes) // 5]},
        key_frames=[{"k": first_swap}, {"k": sizes[-1]}],
        height=4.8,
        alt_text="A grid of the inputs in the best subset of each size, marking those that enter or leave. --- ja --- 各サイズの最良部分集合に入る変数の格子。入る変数と外れる変数に印が付きます。",
    )


# %% role="with"
who_is_in(hitters)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

It leaves at $k = 7$, pictured here, and comes back at $k = 9$. When it leaves, three other career totals take its place, each with a correlation above 0.9 with `CRBI`. So **best subsets need not be nested**.

![At size 7, CRBI and one more input leave, and three career totals enter.](who_is_in.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

図の $k = 7$ で外れ、$k = 9$ で戻ります。代わりに入る 3 つの通算成績は、どれも `CRBI` との相関が 0.9 を超えます。**最良部分集合は入れ子になるとは限りません**。

![サイズ 7 で CRBI ともう 1 つの変数が外れ、3 つの通算成績が入ります。](who_is_in.key_frames[0])

</details>
"""

# %% [markdown] role="slide"
r"""
## How forty inputs are possible

Each new input doubles the map. Forty inputs have $2^{40} \approx 1.1{#forty} \times 10^{12}$ subsets, far too many to fit. Yet the book says that an exact search can reach $p = 30$ or 40. How can we be sure of the winner without looking at every box?
--- ja ---
## 40 変数でも探索できる理由

説明変数が 1 つ増えるたびに、地図の箱は 2 倍になります。40 変数の部分集合は $2^{40} \approx 1.1{#forty} \times 10^{12}$ 個あり、とても当てはめきれません。ところが原著によれば、$p = 30$ から 40 程度までは厳密に探索できます。すべての箱を調べずに、どうして 1 位だと言い切れるのでしょうか。
"""

# %% [markdown] role="subslide"
r"""
Suppose that we want the best pair, and have fitted only two boxes: `x1 x2`, our best pair so far, and `x2 x3 x4`. Pretend that you cannot see the numbers in the white boxes. Three pairs lie inside `x2 x3 x4`: they are `x2 x3`, `x2 x4` and `x3 x4`. Must we fit them?
--- ja ---
最良の 2 変数を探していて、当てはめた箱はまだ 2 つだけだとします。暫定 1 位の `x1 x2` と、`x2 x3 x4` です。白い箱の数値は見えないものとします。`x2 x3 x4` に含まれる 2 変数の組は、`x2 x3`、`x2 x4`、`x3 x4` の 3 つです。これらを当てはめる必要はあるでしょうか。
"""

# %% role="with"
marked_map(
    cement,
    heat,
    chosen=[["x1", "x2"]],
    lit=[["x2", "x3", "x4"]],
    alt_text="The map, with the pair x1 x2 and the triple x2 x3 x4 marked. --- ja --- x1 x2 の箱と x2 x3 x4 の箱に印を付けた地図。",
)

# %% [markdown] role="subslide"
r"""
We need not. Dropping an input never lowers RSS, so each pair inside `x2 x3 x4` has an RSS of at least 73.81{#x2x3x4}. None of them can beat 57.90{#x1x2}. **One fit has ruled out three.**

With more inputs the saving is far larger. Suppose that we want the best subset of size 3, and that some ten inputs together fit worse than the best three that we have found so far. Then no three of those ten can win, and we skip all 120{#skipped} subsets at once.
--- ja ---
必要ありません。変数を減らしても RSS は下がらないので、`x2 x3 x4` から選んだ 2 変数の RSS は、どれも 73.81{#x2x3x4} 以上です。57.90{#x1x2} には勝てません。**1 回の当てはめで、3 回分を省けました**。

変数が多いと、効果はずっと大きくなります。最良の 3 変数を探しているとします。ある 10 変数をすべて使ったときの RSS が、暫定 1 位の 3 変数の RSS より大きければ、その 10 個から選ぶ 3 変数の組 120{#skipped} 通りは、すべて調べずに済みます。
"""

# %% [markdown]
r"""
Each size is a contest of its own. The fit of `x2 x3 x4` does *not* rule out `x2`, `x3` or `x4` alone, because they compete with other single inputs, and not with the pair `x1 x2`. Knowing that their RSS is at least 73.81{#x2x3x4} does not stop one of them from being the best single input.

A search that skips subsets in this way is called **branch and bound**. The book names one version, *leaps and bounds*. The answer is still **exact**, because we skip only what we have proved to be worse.
--- ja ---
順位はサイズごとに別々に決まります。`x2 x3 x4` を当てはめても、`x2`、`x3`、`x4` 単独の箱は除外できません。比べる相手は `x1 x2` ではなく、ほかの 1 変数です。RSS が 73.81{#x2x3x4} 以上だと分かっても、そのどれかが最良の 1 変数である可能性は残るからです。

このようにして部分集合を飛ばす探索を、**分枝限定法**（branch and bound）といいます。原著が挙げる leaps and bounds 法はその一種です。劣ると証明できたものだけを飛ばすので、答えは**厳密**です。
"""

# %% [markdown] role="skip"
r"""
Here is the plain search, which fits every subset. The package's `best_subset` uses branch and bound. The two cells after the listing show the winners' RSS on the prostate data, and confirm that the plain search agrees.
--- ja ---
すべての部分集合を当てはめる素朴な探索は次のとおりです。一方、パッケージの `best_subset` は分枝限定法を使います。コードの下の 2 つのセルでは、前立腺がんデータでの RSS を示し、素朴な探索と一致することを確かめます。
"""

# %%
show_source(textbook.rss, textbook.best_subset)

# %%
# The lower envelope of Figure 3.5 --- ja --- 図 3.5 の下側の包絡線
path = best_subset(X, y)
path.rss.round(2).to_frame("RSS").T

# %%
plain_rss = [textbook.rss(X, y, S) for S in textbook.best_subset(X, y)]
np.allclose(path.rss, plain_rss)


# %% claims=true
def box(*numbers):
    return textbook.rss(cement, heat, [number - 1 for number in numbers])


quoted(cements=len(cement), twins=cement.x2.corr(cement.x4))
quoted(x4=box(4), x1x2=box(1, 2), x1x4=box(1, 4), x2x4=box(2, 4), x2x3x4=box(2, 3, 4))
assert textbook.best_subset(cement, heat) == [[], [3], [0, 1], [0, 1, 3], [0, 1, 2, 3]]
assert box(4) < box(2) < box(1) < box(3)

# %% claims=true
cloud = all_subsets(X, y)
quoted(rows=len(X), subsets=len(cloud))
quoted(safe=1 + cloud.k[cloud.rss > path.rss[1]].max())
assert cloud.rss[cloud.k == 7].max() > 0.98 * path.rss[1]
assert path.variables(1) == ["lcavol"]
for size in range(8):
    assert set(path.variables(size)) < set(path.variables(size + 1))

# %% claims=true
quoted(players=len(players))
quoted(forty=2**40 / 1e12, skipped=10 * 9 * 8 / 6)
assert [k for k in hitters.index if "CRBI" not in hitters.variables(k)] == [0, 7, 8]
assert set(hitters.variables(7)) - set(hitters.variables(6)) == {"CAtBat", "CHits", "CHmRun"}
assert len(set(hitters.variables(6)) - set(hitters.variables(7))) == 2
assert players.corr().CRBI[["CAtBat", "CHits", "CHmRun"]].min() > 0.9
assert players.corrwith(salary).abs().idxmax() == "CRBI"

# %% [markdown] role="slide"
r"""
## Take-aways

- Best-subset selection finds the subset with the smallest RSS at each size. The winners need not be nested.
- RSS never rises with $k$, so choosing $k$ needs an estimate of test error.
- Branch and bound skips most subsets and stays exact, but the work can still double with each input. A few dozen inputs are practical; hundreds are not, unless $k$ is very small.
--- ja ---
## まとめ

- 最良部分集合選択は、サイズごとに RSS が最小の部分集合を求めます。それらは入れ子になるとは限りません。
- $k$ を大きくしても RSS は増えないので、$k$ を選ぶにはテスト誤差の推定が必要です。
- 分枝限定法は、大半の部分集合を飛ばしても厳密です。それでも最悪の場合、計算量は変数が 1 つ増えるごとに倍になります。数十個の変数なら実用的でも、数百個になると、$k$ がごく小さくない限り無理です。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** You know the best subset of size 6. Can you find the best of size 7 by trying each remaining input in turn?

<details><summary>Answer</summary>

Not for certain. Best subsets need not be nested: on Hitters, going from 6 to 7 removes two inputs and adds three.

</details>
--- ja ---
## 理解度チェック

**1.** サイズ 6 の最良部分集合が分かっています。残りの説明変数を 1 個ずつ加えて試せば、サイズ 7 の最良部分集合が見つかるでしょうか。

<details><summary>答え</summary>

見つかるとは限りません。最良部分集合は入れ子になるとは限らず、Hitters では 6 から 7 へ進むときに 2 個が外れて 3 個が入ります。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** The best subset of size 8 has a lower RSS than the best of size 2. Is that evidence that it predicts better?

<details><summary>Answer</summary>

No. Its RSS could not be higher, even if the added inputs were random numbers. Only an estimate of the error on new data can compare sizes.

</details>
--- ja ---
**2.** サイズ 8 の最良部分集合は、サイズ 2 のものより RSS が小さくなりました。これは予測が良いことの証拠になるでしょうか。

<details><summary>答え</summary>

なりません。加えた説明変数がただの乱数だったとしても、RSS がサイズ 2 のものを上回ることはありません。異なるサイズを比べるには、新しいデータでの誤差を推定する必要があります。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** An input is absent from the best subset of your chosen size. Is it unrelated to the response?

<details><summary>Answer</summary>

That does not follow. `CRBI` has the strongest correlation with salary of all 19 inputs, and is absent at sizes 7 and 8, where other inputs carry nearly the same information.

</details>
--- ja ---
**3.** 選んだサイズの最良部分集合に、ある説明変数が入っていません。その説明変数は目的変数と無関係でしょうか。

<details><summary>答え</summary>

そうはいえません。`CRBI` は 19 個の説明変数の中で年俸との相関が最も強いのに、サイズ 7 と 8 では選ばれません。ほかの説明変数がほぼ同じ情報を担っているからです。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [5. Forward-stepwise selection](05_forward_stepwise.ipynb) gives up the guarantee, and adds one input at a time.
--- ja ---
**次の章**：[5. 変数増加法](05_forward_stepwise.ipynb)では、最良の保証を手放し、説明変数を 1 個ずつ加えていきます。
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
### Beat the search

**Can you find the best three prostate inputs yourself?**

> **Predict.** `lcavol`, `svi` and `lcp` correlate most with `lpsa`. Among the 56{#triples} subsets of three, do they rank first, second to fifth, or lower?
--- ja ---
### 探索と勝負する

**前立腺がんデータの最良の 3 変数を、自分で見つけられるでしょうか。**

> **予想してみましょう。** `lpsa` との相関が強いのは `lcavol`、`svi`、`lcp` です。この組は 3 変数の 56{#triples} 通りの中で、1 位、2〜5 位、6 位以下のどれでしょうか。
"""

# %% [markdown]
r"""
The table lists the three best subsets of your size, and how far each one's RSS lies above the best. The winner is hidden until you find it.
--- ja ---
表は、選んだサイズの上位 3 つの部分集合と、その RSS が最良をどれだけ上回るかを示します。1 位の中身は、自分で見つけるまで表示されません。
"""

# %% [markdown] on_screen=true
r"""
Tick those three inputs, then try for first place.
--- ja ---
この 3 変数にチェックを入れて確かめたら、1 位を目指しましょう。
"""


# %% folded=true
# Drawing: your subset among all the others --- ja --- 描画：自分で選んだ部分集合の順位
def beat_the_search(X, y):
    names = [str(name) for name in as_frame(X, "X")]
    cloud = all_subsets(
        X, y
    )  # row i has input j if bit j of i is set --- ja --- 第 i 行は、i の第 j ビットが 1 のとき変数 j を含む
    ranked = {k: rss.sort_values() for k, rss in cloud.groupby("k").rss}

    def inputs_of(row):
        return [name for j, name in enumerate(names) if row & 2**j]

    strongest = [inputs_of(row)[0] for row in ranked[1].index]
    size = min(3, len(names))
    winner = inputs_of(ranked[size].index[0])
    yours = dict(color=RED, marker="D", markersize=9, linestyle="none")

    def number(ax, row, rank, color=GREY):
        ax.text(0.06, row, rank, ha="right", va="center", color=color, size=12)

    def write(ax, row, excess, inputs, color):
        ax.text(0.34, row, excess, ha="right", va="center", color=color, size=12)
        inputs = literal(fill(inputs, 33, max_lines=2, placeholder=" …"))
        ax.text(0.38, row, inputs, va="center", color=color, size=12, linespacing=1)

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[4, 5])
        left.plot(cloud.k, cloud.rss, **_SUBSET_DOT)
        left.plot(cloud.groupby("k").rss.min(), **_BEST_LINE)
        _cloud_axes(left, cloud)
        right.set(xlim=(0, 1), ylim=(4.5, -0.4))
        right.axis("off")
        right.axhline(0.4, color=PALE, linewidth=1)
        write(right, 0, "above best --- ja --- 最良との差", "inputs --- ja --- 説明変数", GREY)
        for row, rank in enumerate(["rank --- ja --- 順位", 1, 2, 3]):
            number(right, row, rank)
        legend(fig, _CLOUD_LEGEND | {"your subset --- ja --- 自分の部分集合": yours})

    def frame(left, right, inputs):
        k = len(inputs)
        rss = cloud.rss[sum(2 ** names.index(name) for name in inputs)]
        rivals = ranked[k]
        rank = 1 + (rivals < rss).sum()
        behind = rivals - rivals.min()
        left.plot(k, rss, **yours)
        for place, row in enumerate(rivals.index[:3], start=1):
            listed = ", ".join(inputs_of(row)) or "intercept only --- ja --- 切片のみ"
            if place == 1 and rank > 1:
                listed = "? (find it) --- ja --- ？（探してみましょう）"
            colour = RED if place == rank else BLACK
            write(right, place, _rss_text(behind[row]), listed, colour)
        if rank > 3:
            excess = _rss_text(rss - rivals.min())
            number(right, 4, rank, RED)
            write(right, 4, excess, "your subset --- ja --- 自分の部分集合", RED)
        return f"Size {k}: RSS {_rss_text(rss)}, rank {rank} of {len(rivals)} --- ja --- サイズ {k}：RSS は {_rss_text(rss)}、{len(rivals)} 個中 {rank} 位"

    return explore(
        frame,
        stage,
        inputs=titled("inputs --- ja --- 説明変数", switches(names)),
        start={"inputs": strongest[:1]},
        deck={"inputs": list(dict.fromkeys(winner + strongest))[:8]},
        key_frames=[{"inputs": strongest[:size]}, {"inputs": winner}],
        height=3.9,
        alt_text="Your subset's RSS among those of all subsets, beside the three best of its size. --- ja --- すべての部分集合の中での自分の部分集合の RSS と、同じサイズの上位 3 つ。",
    )


# %% role="with"
beat_the_search(X, y)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Lower: they rank 12{#guess}th, as in the picture. `svi` and `lcp` partly repeat `lcavol`, with correlations of 0.59{#svi} and 0.69{#lcp}. The winner has `lweight` in place of `lcp`. **An input's worth depends on the others in the model.**

![The subset lcavol, svi and lcp lies above the lower envelope, in twelfth place.](beat_the_search.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

図のとおり、5 位より下の 12{#guess} 位です。`svi` と `lcp` は `lcavol` との相関が 0.59{#svi} と 0.69{#lcp} で、情報が一部重複しています。1 位は `lcp` の代わりに `lweight` を使います。**変数の価値は、モデルに入っているほかの変数しだいです**。

![lcavol、svi、lcp の組は下側の包絡線より上にあり、12 位です。](beat_the_search.key_frames[0])

</details>
"""

# %% [markdown]
r"""
The winner depends on the sample too. If we keep only every second patient, the best three inputs are not the same.
--- ja ---
1 位は標本にも左右されます。患者を 1 人おきに半分だけ使うと、最良の 3 変数は変わります。
"""

# %% claims=true
strength = X.corrwith(y).abs().sort_values(ascending=False)
assert list(strength.index[:3]) == ["lcavol", "svi", "lcp"]
guess = textbook.rss(X[strength.index], y, [0, 1, 2])
triples = cloud.rss[cloud.k == 3]
quoted(triples=len(triples), guess=1 + (triples < guess - 1e-9).sum())
quoted(svi=X.svi.corr(X.lcavol), lcp=X.lcp.corr(X.lcavol))
assert path.variables(3) == ["lcavol", "lweight", "svi"]
assert best_subset(X[1::2], y[1::2]).variables(3) == ["lcavol", "lbph", "svi"]

# %% [markdown] role="slide"
r"""
### Branch and bound

**How does the search know which subsets to skip?**

- **Branch.** Arrange the subsets as the nodes of a tree. The full model is on top, and each step down drops one input.
- **Record.** For each size, remember the smallest RSS so far. This record is also called the *incumbent*.
- **Bound.** Every subset below a node $S$ has an RSS of at least $\mathrm{RSS}(S)$. If that can beat no record, **cut** (prune) the branch unseen.
--- ja ---
### 分枝限定法

**どの部分集合を飛ばしてよいかを、探索はどう判断するのでしょうか。**

- **分枝**：部分集合を木の節点として並べます。一番上はフルモデルで、1 段下るごとに変数を 1 個外します。
- **暫定値**（incumbent）：サイズごとに、それまでの最小の RSS を覚えておきます。
- **限定**：節点 $S$ の下では、RSS は $\mathrm{RSS}(S)$ 以上です。それではどの暫定値も更新できないなら、見ずに**枝刈り**（pruning）します。
"""

# %% [markdown]
r"""
Leaps and bounds (Furnival and Wilson, 1974) works in this way. We drop inputs only from left to right, so that exactly one route leads to each subset. At each node, then, some inputs are **kept** for good, and the rest are **undecided**. With five inputs `abcde`, the node `abde` has dropped `c`. It keeps `ab`, and below it lie `abd`, `abe` and `ab`.
--- ja ---
leaps and bounds 法（Furnival と Wilson、1974）もこの仕組みです。どの部分集合への道もちょうど 1 本になるように、変数は左から右の順にしか外さないと決めます。すると各節点の変数は、その下でずっと残る**確定**（kept）の変数と、**未定**（undecided）の変数に分かれます。変数が `abcde` の 5 つなら、節点 `abde` は `c` を外したので `ab` が確定し、その下には `abd`、`abe`、`ab` があります。
"""

# %% [markdown] role="skip"
r"""
#### Exercise: when is a cut safe?

The subsets below some node have sizes from `smallest` to `largest`, inclusive, and none has an RSS below `bound`. The array `records` holds at position $k$ the smallest RSS seen so far at size $k$; it falls as $k$ rises. Write `my_can_cut(bound, smallest, largest, records)`, which returns `True` if no subset below the node can possibly be strictly better than the record of its own size, and `False` otherwise.
--- ja ---
#### 演習：刈ってよいのはいつか

ある節点の下にある部分集合は、サイズが `smallest` 以上 `largest` 以下で、RSS が `bound` を下回ることはありません。配列 `records` の位置 $k$ には、サイズ $k$ でこれまでに見た最小の RSS（暫定値）が入っており、$k$ が増えるほど小さくなります。節点の下のどの部分集合も、同じサイズの暫定値より真に良くなる可能性がなければ `True`、そうでなければ `False` を返す `my_can_cut(bound, smallest, largest, records)` を書いてください。
"""


# %%
def my_can_cut(bound, smallest, largest, records):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("cut a branch", my_can_cut)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

There is a separate contest at each size, and the branch must be hopeless in all that it enters. Which of those records is the easiest to beat?

</details>
--- ja ---
<details><summary>ヒント</summary>

競争はサイズごとに別々に行われます。枝を刈れるのは、その枝が参加するすべての競争で勝ち目がないときです。その中で最も更新しやすい暫定値はどれでしょうか。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_can_cut(bound, smallest, largest, records):
    return all(bound >= records[k] for k in range(smallest, largest + 1))
```

Since the records fall, `bound >= records[smallest]` says the same.

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

暫定値は $k$ とともに小さくなるので、`bound >= records[smallest]` と書いても同じです。

</details>
"""

# %% [markdown] role="slide"
r"""
#### A tree of five inputs

> **Predict.** Call five prostate inputs `a` to `e`. Alone, `a` has RSS 44.5{#a}; together, `bcde` have 48.6{#bcde}. How many other non-empty subsets do these two numbers rule out?
--- ja ---
#### 5 変数の木

> **予想してみましょう。** 前立腺がんデータの 5 変数を `a`〜`e` とします。`a` だけの RSS は 44.5{#a}、`bcde` の RSS は 48.6{#bcde} です。この 2 つの値から、ほかの空でない部分集合をいくつ除外できるでしょうか。
"""

# %% [markdown]
r"""
A node shows its RSS once it is fitted. Compare that with the shaded records in the rows that its branch reaches: would you go down?
--- ja ---
当てはめの済んだ節点には RSS が表示されます。その値を、枝が届く段の暫定値（色付き）と比べ、下へ進むべきかどうかを考えてみましょう。
"""


# %% folded=true
# Drawing: branch and bound, one fit at a time --- ja --- 描画：分枝限定法を当てはめ 1 回ずつたどる
def _visit_node(kept, undecided, rss, records):
    S = kept + undecided
    value = rss(S)
    records[len(S)] = min(records[len(S)], (value, S))
    sizes_below = range(max(len(kept), 1), len(S))
    hopeful = any(value < records[k][0] for k in sizes_below)
    yield S, value, records.copy(), hopeful
    if hopeful:
        for i in reversed(range(len(undecided))):
            yield from _visit_node(kept + undecided[:i], undecided[i + 1 :], rss, records)


def _tree_steps(X, y, order):
    # The letters of `order` stand for the columns of X: a is the first. --- ja --- order の各文字は X の列を表す。a が最初の列。
    letters = "abcde"[: X.shape[1]]
    usable = set(order) & set(letters)
    if len(order) < 2 or len(usable) < len(order):
        raise ValueError(
            f"order must have two or more of the letters {letters}, each at most once, but it is {order!r}. --- ja --- order には、{letters} のうち 2 文字以上を重複なく並べてください。指定された値は {order!r} です。"
        )

    def rss(S):
        return textbook.rss(X, y, [letters.index(letter) for letter in S])

    no_records = {k: (np.inf, "") for k in range(1, len(order) + 1)}
    return list(_visit_node("", order, rss, no_records))


def _lay_out_tree(kept, undecided, column, place, below):
    # A leaf takes the next free column, and a parent stands over its children. --- ja --- 葉は次の空いた列に、親は子の上に置く。
    S = kept + undecided
    first = column
    below[S] = []
    droppable = len(undecided) if len(S) > 1 else 0
    for i in reversed(range(droppable)):
        column = _lay_out_tree(kept + undecided[:i], undecided[i + 1 :], column, place, below)
        child = S.replace(undecided[i], "")
        below[S] += [child, *below[child]]
    column = max(column, first + 1)
    place[S] = np.array([(first + column - 1) / 2, len(S)])
    return column


def pruning_tree(X, y, order):
    X, y = plain_data(X, y)
    steps = _tree_steps(X, y, order)
    place = {}
    below = {}
    columns = _lay_out_tree("", order, 0, place, below)
    tss = np.sum((y - y.mean()) ** 2)
    unit = 10 ** (
        np.floor(np.log10(tss)) - 1
    )  # so that an RSS fits its node --- ja --- RSS が節点に収まるように
    key = "    ".join(f"{a} = {literal(name)}" for a, name in zip("abcde", X) if a in order)
    now = "fitting now --- ja --- 当てはめ中"
    record = "record of its size --- ja --- そのサイズの暫定値"
    pruned = "cut --- ja --- 枝刈り"
    marks = {
        now: dict(color=BLUE, marker="o", markerfacecolor="none", markeredgewidth=2),
        record: dict(color=ORANGE, marker="s", alpha=0.35, markeredgewidth=0),
        pruned: dict(color=RED, marker="x", markeredgewidth=2.5),
    }

    def mark(ax, subsets, name, size, shift=0):
        x, k = np.reshape([place[S] for S in subsets], (-1, 2)).T
        ax.plot(x, k + shift, **marks[name], linestyle="", markersize=size)

    def stage(fig):
        ax = fig.subplots()
        for S, (x, k) in place.items():
            ax.text(x, k + 0.04, S, ha="center", size=12)
            for child in (T for T in below[S] if len(T) == k - 1):
                ax.plot([x, place[child][0]], [k - 0.3, k - 0.7], color=PALE)
        ax.set(xlim=(-0.7, columns - 0.3), ylim=(0.5, len(order) + 0.5), xticks=[])
        ax.set(
            yticks=range(1, len(order) + 1), ylabel="subset size k --- ja --- 部分集合のサイズ k"
        )
        units = f"RSS in units of {unit:g} --- ja --- RSS の単位は {unit:g}"
        ax.set_xlabel(key if unit == 1 else f"{key}\n{units}")
        ax.spines["bottom"].set_visible(False)
        symbol = dict(linestyle="", markersize=12)
        legend(fig, {name: style | symbol for name, style in marks.items()})

    def frame(ax, step):
        for S, value, _, _ in steps[:step]:
            ax.text(*place[S] - (0, 0.22), f"{value / unit:.1f}", ha="center", size=11)
        S, value, records, hopeful = steps[step - 1]
        cut = [T for node, _, _, go_on in steps[:step] if not go_on for T in below[node]]
        mark(ax, [T for _, T in records.values() if T], record, 34)
        mark(ax, cut, pruned, 9, shift=-0.15)
        mark(ax, [S], now, 44)
        fitted = f"{S}: RSS {value / unit:.1f} --- ja --- {S} の RSS は {value / unit:.1f}"
        if not below[S]:
            return f"{fitted}, and nothing lies below --- ja --- {fitted}。この下に節点はない"
        # The easiest record to beat --- ja --- 最も更新しやすい暫定値
        k = max({len(T) for T in below[S]}, key=records.get)
        if records[k][0] == np.inf:
            return f"{fitted}, and size {k} has no record yet: go down --- ja --- {fitted}。サイズ {k} の暫定値はまだない：下へ進む"
        rival = f"{records[k][0] / unit:.1f}, the record of size {k} --- ja --- サイズ {k} の暫定値 {records[k][0] / unit:.1f}"
        if hopeful:
            return f"{fitted} beats {rival}: go down --- ja --- {fitted} で、{rival} より小さい：下へ進む"
        return f"{fitted} cannot beat {rival}: cut {len(below[S])} --- ja --- {fitted} で、{rival} 以上：{len(below[S])} 個を刈る"

    return explore(
        frame,
        stage,
        step=titled("step --- ja --- ステップ", play(range(1, len(steps) + 1))),
        key_frames=[{"step": len(steps) // 2 + 1}, {"step": len(steps)}],
        height=4.8,
        alt_text="A tree of subsets, with the RSS of those fitted so far and crosses on those that are cut. --- ja --- 部分集合の木。当てはめ済みの節点には RSS が、枝刈りされた節点には × が付きます。",
    )


# %% role="with"
pruning_tree(X, y, "abcde")

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**14{#cut}**: all the smaller non-empty subsets of `bcde`. Each has an RSS of at least 48.6{#bcde}, and so loses to any set that contains `a`. At its last step, pictured here, the search has fitted 16{#fits} of the 31{#nodes} nodes.

![The finished tree, with crosses on the whole branch below bcde.](pruning_tree.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**14{#cut} 個**です。`bcde` の空でない真部分集合はどれも RSS が 48.6{#bcde} 以上なので、`a` を含むどの集合にも負けます。図は最後のステップで、当てはめたのは 31{#nodes} 個の節点のうち 16{#fits} 個です。

![探索を終えた木。bcde の下の枝全体に × が付いています。](pruning_tree.key_frames[1])

</details>
"""

# %% [markdown]
r"""
A node that loses at its own size may still be worth entering: `acde` loses at size 4, but its branch holds the winner of size 1.

Our order was lucky. The largest branch lacks the first input, and ours was `lcavol`, the hardest to do without. With `"edcba"` in place of `"abcde"`, the search needs all 31{#nodes} fits. In its code, a record is a pair (RSS, subset), with RSS starting at infinity.
--- ja ---
自分のサイズで負けた節点でも、下へ進む価値があるかもしれません。`acde` はサイズ 4 で負けますが、その枝にはサイズ 1 の 1 位があります。

変数の順序には恵まれていました。最大の枝は先頭の変数を含まない枝で、その先頭が、最も欠かせない `lcavol` だったからです。`"abcde"` を `"edcba"` に変えると、31{#nodes} 個すべてを当てはめることになります。探索のコードは次のとおりです。暫定値は（RSS, 部分集合）の組で持ち、RSS の初期値は無限大です。
"""

# %%
show_source(_visit_node)

# %% claims=true
from itertools import permutations

steps, below = _tree_steps(X, y, "abcde"), {}
_lay_out_tree("", "abcde", 0, {}, below)
seen = {S: value for S, value, _, _ in steps}
quoted(a=seen["a"], bcde=seen["bcde"], cut=len(below["bcde"]), fits=len(steps), nodes=len(below))
assert steps[-1][0] == "bcde" and sorted(below["abde"]) == ["ab", "abd", "abe"]
assert steps[-1][2][1][1] == "a" and "a" in below["acde"] and seen["acde"] > steps[-1][2][4][0]
assert len(_tree_steps(X, y, "edcba")) == len(below)
five = best_subset(X.iloc[:, :5], y).rss[1:]
for order in map("".join, permutations("abcde")):  # exact in any order
    assert np.allclose([value for value, _ in _tree_steps(X, y, order)[-1][2].values()], five)
assert pruning_tree(X, y, "edcba").png(step=31)

# %% [markdown] role="skip"
r"""
#### Exercise: many models from one factorisation

A fast search also avoids fitting each model from nothing. Centre $\mathbf{y}$ and $m$ linearly independent inputs, which takes care of the intercept, and factor them side by side:

$$
\begin{pmatrix} \mathbf{x}_1 & \cdots & \mathbf{x}_m & \mathbf{y} \end{pmatrix} = \mathbf{Q}\mathbf{R}, \qquad \mathbf{y} = c_1 \mathbf{q}_1 + \dots + c_{m+1} \mathbf{q}_{m+1}.
$$

This is the QR decomposition, which [chapter 5](05_forward_stepwise.ipynb#The-QR-decomposition) introduces. The columns $\mathbf{q}_i$ of $\mathbf{Q}$ have length 1 and are orthogonal to each other. The $c_i$ make up the last column of $\mathbf{R}$. Because $\mathbf{R}$ is zero below its diagonal, the first $k$ inputs span the same space as $\mathbf{q}_1, \dots, \mathbf{q}_k$.

Write `my_nested_rss(R)`, which takes the $(m + 1) \times (m + 1)$ matrix $\mathbf{R}$ and returns $m + 1$ numbers: the RSS of the models with the first $0, 1, \dots, m$ inputs.
--- ja ---
#### 演習：1 回の分解で多くのモデルを得る

速い探索では、モデルを毎回一から当てはめることもしません。$\mathbf{y}$ と $m$ 個の線形独立な説明変数を中心化して（これで切片の処理は済みます）横に並べ、QR 分解します。

[same]

QR 分解は[第 5 章](05_forward_stepwise.ipynb#QR-分解)で説明します。$\mathbf{Q}$ の列 $\mathbf{q}_i$ は、長さが 1 で互いに直交します。$c_i$ は $\mathbf{R}$ の最後の列の成分です。$\mathbf{R}$ は対角より下の成分が 0 なので、先頭の $k$ 個の説明変数は $\mathbf{q}_1, \dots, \mathbf{q}_k$ と同じ空間を張ります。

$(m + 1) \times (m + 1)$ 行列 $\mathbf{R}$ を受け取り、先頭の $0, 1, \dots, m$ 個の説明変数を使うモデルの RSS、計 $m + 1$ 個を返す `my_nested_rss(R)` を書いてください。
"""


# %%
def my_nested_rss(R):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("nested rss", my_nested_rss)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Projecting $\mathbf{y}$ onto $\mathbf{q}_1, \dots, \mathbf{q}_k$ keeps the first $k$ terms of the sum. What is left, and what is its squared length?

</details>
--- ja ---
<details><summary>ヒント</summary>

$\mathbf{y}$ を $\mathbf{q}_1, \dots, \mathbf{q}_k$ の張る空間に射影すると、和の最初の $k$ 項が得られます。残りは何で、その長さの 2 乗はいくらでしょうか。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

The residual is the rest of the sum. By Pythagoras, its squared length is $c_{k+1}^2 + \dots + c_{m+1}^2$.

```python
def my_nested_rss(R):
    c = R[:, -1]
    return [np.sum(c[k:] ** 2) for k in range(len(c))]
```

</details>
--- ja ---
<details><summary>解答例</summary>

残差は和の残りの項です。$\mathbf{q}_i$ は正規直交なので、その長さの 2 乗は $c_{k+1}^2 + \dots + c_{m+1}^2$ です。

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
#### How far does it reach?

We simulate three data sets at each $p$, with $N = 300$, ten true inputs and correlations of 0.85. At $p = 40$, `best_subset` fits fewer than one subset in a million.
--- ja ---
#### どこまで大きな問題を解けるか

$N = 300$、真の説明変数 10 個、相関 0.85 の人工データを、$p$ ごとに 3 組作ります。$p = 40$ で `best_subset` が当てはめる部分集合は、100 万個に 1 個未満です。
"""


# %%
def models_visited(p, seed):
    inputs, response, _ = figure_3_6_problem(np.random.default_rng(seed), p=p)
    return best_subset(inputs, response).models_visited


visited = {}
for p in [10, 20, 30, 40]:
    visited[p] = [models_visited(p, seed) for seed in range(3)]


# %% folded=true
# Drawing: models fitted, against all subsets --- ja --- 描画：当てはめたモデルの数と部分集合の総数
def search_effort(visited):
    every = dict(color=GREY, linestyle="--")
    fitted = dict(color=BLUE, marker="o", linestyle="none", alpha=0.7)

    def draw(fig):
        ax = fig.subplots()
        p = np.array(list(visited))
        ax.plot(p, 2.0**p, **every)
        ax.plot(p, list(visited.values()), **fitted)
        ax.set(yscale="log", ylim=(1, None), ylabel="models --- ja --- モデルの数")
        ax.set_xlabel("number of inputs p --- ja --- 説明変数の個数 p")
        ax.minorticks_off()
        legend(
            fig,
            {
                "all subsets --- ja --- すべての部分集合": every,
                "fitted by the search --- ja --- 探索が当てはめたモデル": fitted,
            },
        )

    alt_text = "The number of models that the search fits, and of all subsets, against p on a log scale. --- ja --- 探索が当てはめたモデルの数と部分集合の総数を、p に対して対数目盛で示した図。"
    return picture(draw, height=3.4, alt_text=alt_text)


# %% role="with"
search_effort(visited)

# %% claims=true
assert max(visited[40]) < 2**40 / 1e6
assert np.median(visited[40]) > 10 * np.median(visited[20])

# %% [markdown]
r"""
On a logarithmic axis, a straight line means exponential growth. The dots climb far more slowly than $2^p$, but roughly along a line too: pruning only postpones the explosion.

`best_subset` also scores nested models together, as in the exercise. It takes its first records from the quick searches of chapters 5 and 6, and puts the most important inputs first at every node. It has sharper bounds and closed formulas, and the figure does not count what those rule out. The project's docs/best-subset.md has the proofs.
--- ja ---
対数目盛では、直線は指数関数的な増加を意味します。点の上がり方は $2^p$ よりはるかに緩やかですが、やはりおおむね直線に沿っています。枝刈りは計算量の爆発を先送りするだけです。

`best_subset` は、上の小さな探索に工夫を加えています。演習のように、入れ子のモデルをまとめて評価します。第 5 章と第 6 章の高速な探索の結果を最初の暫定値とし、どの節点でも重要な変数ほど前に並べます。さらに、より鋭い下界と閉じた形の公式も使います。これらで除外されたものは、図の個数に含まれません。証明は、プロジェクトの docs/best-subset.md にあります。
"""

# %% [markdown] role="slide"
r"""
### One subset for several outputs

**If all the outputs must share one subset, does their error covariance $\Sigma$ matter?**

It does not affect the *fit*. On any one subset the outputs have the same inputs, so by chapter 2 we fit each by least squares. But to *choose*, we must combine their residuals into one score. The plain RSS (3.37) adds their squares. The weighted RSS (3.40) whitens them first, and so depends on $\Sigma$.
--- ja ---
### 複数の目的変数に共通の部分集合

**すべての目的変数で 1 つの部分集合を共有するとき、誤差の共分散行列 $\Sigma$ は結果に影響するでしょうか。**

**当てはめ**には影響しません。部分集合を 1 つ決めれば説明変数は共通なので、第 2 章により、目的変数ごとの最小二乗法で済みます。しかし部分集合を**選ぶ**には、残差を 1 つのスコアにまとめる必要があります。通常の RSS (3.37) は残差の 2 乗をそのまま足します。重み付きの RSS (3.40) は先に白色化するので、$\Sigma$ に依存します。
"""

# %% [markdown] role="subslide"
r"""
Here are the best subsets for chapter 1's schools: for each output alone, and for all three. We estimate $\Sigma$ from the residuals of the full model.
--- ja ---
第 1 章の学校データで、目的変数ごとの最良部分集合と、3 つに共通の最良部分集合を求めます。$\Sigma$ はフルモデルの残差から推定します。
"""

# %%
schools, outputs = load_schools()


def residuals(S):
    A = textbook.with_ones(schools[list(S)])
    return outputs - A @ textbook.least_squares(A, outputs)


Sigma = residuals(schools.columns).cov(ddof=schools.shape[1] + 1)


def criteria(S):
    E = residuals(S)
    each = (E**2).sum()  # one RSS for each output --- ja --- 目的変数ごとの RSS
    whitened = textbook.whiten(E, Sigma)
    return {**each, "(3.37)": each.sum(), "(3.40)": np.sum(whitened**2)}


# %% folded=true
# Layout: the best subset by each criterion --- ja --- 表示：各規準での最良の部分集合
def winners(criteria, names, sizes):
    def best(k):
        scores = {", ".join(S): criteria(S) for S in combinations(names, k)}
        return pd.DataFrame(scores).idxmin(axis="columns")

    return pd.DataFrame({f"k = {k}": best(k) for k in sizes})


# %% role="with"
winners(criteria, schools.columns, sizes=[2, 4])

# %% [markdown]
r"""
The outputs disagree. The best pair for reading is `education` and `occupation`, but the other two outputs prefer `occupation` and `visit`. So a shared subset is a compromise.

The two criteria make the same compromise at $k = 1$, 2 and 3. They differ only at $k = 4$, where (3.37) takes `teacher` as its fourth input, and (3.40) takes `counseling`.

Why? The errors of reading and mathematics have a correlation of 0.88{#errors_correlation}, so they usually move together. But `counseling` moves these two outputs in *opposite* directions: as the fourth input, its slopes are −0.12{#on_reading} and 0.09{#on_mathematics}. Like the residual $v$ of chapter 1, that is surprising, so (3.40) weighs it heavily. Self-esteem happens to prefer `counseling` too, but (3.40) makes the same choice without that output.

The margin in (3.40) is narrow, 195.3{#counseling} against 196.4{#teacher}, so this says little about schools. It does show that **the fit ignores $\Sigma$, but the choice does not**.
--- ja ---
目的変数によって答えが分かれます。最良の 2 変数は、読解（reading）では `education` と `occupation` ですが、ほかの 2 つの目的変数では `occupation` と `visit` です。共通の部分集合は、妥協の産物です。

$k = 1$、2、3 では、2 つの規準は同じ部分集合を選びます。違いが出るのは $k = 4$ だけで、4 つ目の変数に (3.37) は `teacher` を、(3.40) は `counseling` を選びます。

なぜでしょうか。読解と算数（mathematics）の誤差は相関が 0.88{#errors_correlation} で、たいてい同じ向きに動きます。ところが `counseling` は、この 2 つを逆向きに動かします。4 つ目の変数として加えたときの傾きは −0.12{#on_reading} と 0.09{#on_mathematics} です。第 1 章の残差 $v$ と同じく、これは偶然では起こりにくい動きなので、(3.40) は重く見ます。自尊感情（selfesteem）も `counseling` を選びますが、自尊感情を使わなくても (3.40) の選択は変わりません。

(3.40) の値は 196.4{#teacher} に対して 195.3{#counseling} という僅差なので、学校について何かがいえるわけではありません。それでも、**当てはめは $\Sigma$ によらないが、選択は $\Sigma$ による**ことが分かります。
"""

# %% claims=true
table = winners(criteria, schools.columns, [1, 2, 3, 4])
three = ["education", "occupation", "visit"]
assert list(table["k = 2"][:3]) == ["education, occupation", *["occupation, visit"] * 2]
fourth = ["teacher", "teacher", "counseling", "teacher", "counseling"]
assert list(table["k = 4"]) == [", ".join([*three, name]) for name in fourth]
quoted(**{name: criteria([*three, name])["(3.40)"] for name in fourth})
assert list(table.loc["(3.37)"] == table.loc["(3.40)"]) == [True, True, True, False]
errors = residuals(schools.columns)
assert np.allclose(Sigma, errors.T @ errors / (70 - 5 - 1))
quoted(errors_correlation=errors.corr().reading.mathematics)
with_counseling = textbook.with_ones(schools[[*three, "counseling"]])
slopes = textbook.least_squares(with_counseling, outputs.to_numpy())[-1]
quoted(on_reading=slopes[0], on_mathematics=slopes[1])


def without_self_esteem(S):
    E = residuals(S).to_numpy()[:, :2]
    return np.sum(textbook.whiten(E, Sigma.to_numpy()[:2, :2]) ** 2)


assert min(combinations(schools, 4), key=without_self_esteem) == (*three, "counseling")

# %% [markdown] role="slide"
r"""
### Reading a path

**What else can a search tell us?** `runners_up` lists the leaders of each size. At $k = 5$ the first three are within 1% of each other, so the data hardly favour the winner.
--- ja ---
### パスの読み方

**探索の結果から、ほかに何が分かるでしょうか。** `runners_up` は各サイズの上位を一覧にします。$k = 5$ では上位 3 つの差が 1% 未満で、1 位が特に優れているとはいえません。
"""


# %% folded=true
# Layout: headings for the table --- ja --- 表示：表の見出し
def with_headings(leaders):
    headings = {
        "variables": "inputs --- ja --- 説明変数",
        "rss": "RSS",
        "gap": "above best --- ja --- 最良との差",
    }
    return leaders.rename(columns=headings).rename_axis(["k", "rank --- ja --- 順位"]).round(2)


# %% role="with" show_code=true
with_headings(runners_up(X, y, nbest=3).loc[[1, 5]])

# %% claims=true
assert runners_up(X, y).gap[5, 3] < 0.01 * path.rss[5]

# %% [markdown] role="subslide"
r"""
A star marks a chosen input, as in R's `summary(regsubsets(Salary ~ ., Hitters, nvmax = 8))`.
--- ja ---
星印は選ばれた変数です。R の `summary(regsubsets(Salary ~ ., Hitters, nvmax = 8))` に当たります。
"""

# %% role="with" show_code=true
best_subset(players, salary, max_size=8)

# %% [markdown] role="skip"
r"""
One model's coefficients are in the units of the data; salary is in thousands of dollars.
--- ja ---
個々のモデルの係数は、元のデータの単位で得られます。年俸の単位は千ドルです。
"""

# %%
hitters.coef(6).rename({"Intercept": "Intercept --- ja --- 切片"}).round(2).to_frame(6).T

# %% [markdown] role="skip"
r"""
### With pencil and paper

**When is the search easy, and how far from nested can a path be?**

**A.** Let $\mathbf{y}$ and the inputs be centred, and suppose that the inputs are *orthonormal*: of length 1, and orthogonal to each other. Find $\mathrm{RSS}(S)$, and show that the best subsets can now be found by sorting.

<details><summary>Answer</summary>

The projection onto orthonormal columns is $\sum_{j \in S} (\mathbf{x}_j^T \mathbf{y})\, \mathbf{x}_j$. It is orthogonal to the residual, so by Pythagoras

$$
\mathrm{RSS}(S) = \|\mathbf{y}\|^2 - \sum_{j \in S} (\mathbf{x}_j^T \mathbf{y})^2 .
$$

Each input contributes a fixed amount, whatever else is in the model. So $S_k$ holds the $k$ inputs with the largest $|\mathbf{x}_j^T \mathbf{y}|$, and the path is nested. All the difficulty of this chapter comes from correlation between inputs.

</details>
--- ja ---
### 紙と鉛筆で

**探索が簡単になるのはどんなときでしょうか。パスはどこまで入れ子から外れうるでしょうか。**

**A.** $\mathbf{y}$ と説明変数は中心化されており、説明変数は正規直交（長さが 1 で互いに直交）であるとします。$\mathrm{RSS}(S)$ を求め、この場合は並べ替えるだけで最良部分集合が得られることを示してください。

<details><summary>答え</summary>

正規直交な列への射影は $\sum_{j \in S} (\mathbf{x}_j^T \mathbf{y})\, \mathbf{x}_j$ です。これは残差と直交するので、三平方の定理から次を得ます。

[same]

各説明変数の寄与は、ほかにどの説明変数があっても一定です。したがって $S_k$ は $|\mathbf{x}_j^T \mathbf{y}|$ の大きい順に $k$ 個とったもので、パスは入れ子になります。この章の難しさは、すべて説明変数どうしの相関から来ているのです。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Let $\mathbf{x}_1$, $\mathbf{x}_2$ and $\mathbf{u}$ be centred and orthonormal. The response is $\mathbf{y} = \mathbf{x}_1 + \mathbf{x}_2$, and the third input is $\mathbf{x}_3 = \mathbf{x}_1 + \mathbf{x}_2 + \mathbf{u}$. Find $S_1$ and $S_2$.

<details><summary>Answer</summary>

One input leaves $\|\mathbf{y}\|^2 - (\mathbf{x}_j^T \mathbf{y})^2 / \|\mathbf{x}_j\|^2$. That is $2 - 1 = 1$ for $\mathbf{x}_1$ or $\mathbf{x}_2$, and $2 - 4/3 = 2/3$ for $\mathbf{x}_3$, so $S_1 = \{3\}$. The pair $\{1, 2\}$ fits perfectly. No other pair does: to keep $\mathbf{u}$ out of the fit, $\mathbf{x}_3$ would need the coefficient zero, which leaves one input to do the work of two. So $S_2 = \{1, 2\}$, which shares nothing with $S_1$, and the best single input is not in the true model at all.

</details>
--- ja ---
**B.** $\mathbf{x}_1$、$\mathbf{x}_2$、$\mathbf{u}$ は中心化されていて正規直交であるとします。目的変数を $\mathbf{y} = \mathbf{x}_1 + \mathbf{x}_2$、3 つ目の説明変数を $\mathbf{x}_3 = \mathbf{x}_1 + \mathbf{x}_2 + \mathbf{u}$ とするとき、$S_1$ と $S_2$ を求めてください。

<details><summary>答え</summary>

説明変数が 1 個のときの RSS は $\|\mathbf{y}\|^2 - (\mathbf{x}_j^T \mathbf{y})^2 / \|\mathbf{x}_j\|^2$ です。$\mathbf{x}_1$ と $\mathbf{x}_2$ では $2 - 1 = 1$、$\mathbf{x}_3$ では $2 - 4/3 = 2/3$ なので、$S_1 = \{3\}$ です。組 $\{1, 2\}$ は完全に当てはまります。ほかの組ではそうなりません。当てはめに $\mathbf{u}$ を含めないためには $\mathbf{x}_3$ の係数を 0 にするしかなく、残る 1 個の説明変数では 2 個分の働きができないからです。よって $S_2 = \{1, 2\}$ で、$S_1$ とは共通部分がありません。単独で最良の説明変数が、真のモデルには含まれてさえいないのです。

</details>
"""

# %% claims=true
x1, x2, u = np.array([[1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]]) / 2
toy = best_subset(pd.DataFrame({"1": x1, "2": x2, "3": x1 + x2 + u}), x1 + x2)
assert toy.variables(1) == ["3"] and toy.variables(2) == ["1", "2"]
assert np.allclose(toy.rss[:3], [2, 2 / 3, 0])
