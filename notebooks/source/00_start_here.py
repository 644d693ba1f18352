# %% [markdown] role="slide"
r"""
# Multiple outputs and subset selection

**A regression can have many outputs, and too many inputs. What should we do about each?**

*The Elements of Statistical Learning* (ESL), sections 3.2.4 and 3.3, from page 56 · core: about 40 minutes to read
--- ja ---
# 複数の目的変数と変数選択

**回帰の目的変数が複数あるとき、そして説明変数が多すぎるとき、どうすればよいのでしょうか。**

*The Elements of Statistical Learning*（ESL）3.2.4 項と 3.3 節、56 ページから · 本編：読むだけで約 40 分
"""

# %% [markdown]
r"""
We follow the [free second edition](https://hastie.su.domains/ElemStatLearn/), by Hastie, Tibshirani and Friedman. Equations and exercises keep the book's numbers, such as (3.6) and Exercise 3.11. You need to have met least squares, matrices and a little NumPy; MIT's [lecture on projections](https://ocw.mit.edu/courses/18-06sc-linear-algebra-fall-2011/pages/least-squares-determinants-and-eigenvalues/projections-onto-subspaces/) is a refresher. After this chapter you will be able to run a notebook, draw least squares as a projection, and read a Z-score.
--- ja ---
原著は Hastie、Tibshirani、Friedman によるもので、式 (3.6) や演習問題 3.11 などの番号は[無料で公開されている第 2 版](https://hastie.su.domains/ElemStatLearn/)に合わせます（邦訳は『統計的学習の基礎』、共立出版）。予備知識は、最小二乗法（least squares）、行列、NumPy の初歩です。復習には、MIT の[射影についての講義](https://ocw.mit.edu/courses/18-06sc-linear-algebra-fall-2011/pages/least-squares-determinants-and-eigenvalues/projections-onto-subspaces/)（英語）が役立ちます。この章を終えると、ノートブックを動かし、最小二乗法を射影として図に描き、Z スコアを読めるようになります。
"""

# %% [markdown] role="slide"
r"""
## Three questions

1. **Several outputs.** Should we fit them together, or one by one? (Chapters 1–2)
2. **Too many inputs.** Why leave some out, and how do we find which? (Chapters 3–7)
3. **Judging the result.** How many should stay, and how far can we trust the choice? (Chapters 8–9)
--- ja ---
## 3 つの問い

1. **目的変数が複数あるとき。** まとめて当てはめるべきか、1 つずつでよいのか（第 1・2 章）
2. **説明変数が多すぎるとき。** なぜ減らすのか、どれを残すかをどう探すのか（第 3〜7 章）
3. **結果の評価。** いくつ残すべきか、その選択はどこまで信用できるのか（第 8・9 章）
"""

# %% [markdown] role="skip"
r"""
## Your plan

The **core** of a chapter is everything before the heading "Going further". Read the cores in order. You can skip the rest, because no core depends on it. Some cores ask you to write short programs. Allow about 11 hours if you write them, and take a chapter or two at a time.

| Chapter | Minutes to read | With the programs |
|---|---|---|
| 0. Start here | 40 | 40 |
| [1. Multiple outputs](01_multiple_outputs.ipynb) | 50 | 60 |
| [2. Exercise 3.11](02_exercise_3_11.ipynb) | 55 | 55 |
| [3. Why leave anything out?](03_polynomial_overfitting.ipynb) | 50 | 60 |
| [4. Best subset](04_best_subset.ipynb) | 30 | 45 |
| [5. Forward stepwise](05_forward_stepwise.ipynb) | 60 | 90 |
| [6. Backward stepwise](06_backward_stepwise.ipynb) | 55 | 80 |
| [7. Forward stagewise](07_forward_stagewise.ipynb) | 40 | 45 |
| [8. The prostate example](08_prostate_example.ipynb) | 45 | 70 |
| [9. Which method?](09_which_method.ipynb) | 45 | 60 |
| [12. Summary](12_summary.ipynb) | 30 | 30 |
| Total | 500 | 635 |

One picture guides you through chapters 4, 5, 6 and 8. It uses a small data set on cement (`load_cement()`), which has four inputs. These inputs can make 16 different models, and the picture is a map of them all. On that map you can do each search by eye, before you meet its formulas.

Chapters [10, on your own data](10_your_own_data.ipynb), and [11, on shrinkage](11_shrinkage_preview.ipynb), are optional. To present, open the [60-minute talk](route-60.ipynb) or the [90-minute talk](route.ipynb).
--- ja ---
## 学習の計画

各章の「発展」という見出しより前の部分が、**本編**です。本編を順に読んでください。どの章の本編も発展の内容を前提にしないので、発展は飛ばしてかまいません。本編には、短いプログラムを書く演習もあります。それも解くなら全体で約 11 時間を見込み、1 回に 1、2 章ずつ進めるとよいでしょう。

| 章 | 読むだけ（分） | プログラムも書く（分） |
|---|---|---|
| 0. はじめに | 40 | 40 |
| [1. 複数の目的変数](01_multiple_outputs.ipynb) | 50 | 60 |
| [2. 演習問題 3.11](02_exercise_3_11.ipynb) | 55 | 55 |
| [3. なぜ変数を減らすのか](03_polynomial_overfitting.ipynb) | 50 | 60 |
| [4. 最良部分集合選択](04_best_subset.ipynb) | 30 | 45 |
| [5. 変数増加法](05_forward_stepwise.ipynb) | 60 | 90 |
| [6. 変数減少法](06_backward_stepwise.ipynb) | 55 | 80 |
| [7. 前向き段階的回帰](07_forward_stagewise.ipynb) | 40 | 45 |
| [8. 前立腺がんデータの例](08_prostate_example.ipynb) | 45 | 70 |
| [9. どの手法を選ぶか](09_which_method.ipynb) | 45 | 60 |
| [12. まとめと総復習](12_summary.ipynb) | 30 | 30 |
| 合計 | 500 | 635 |

第 4、5、6、8 章では、同じ 1 枚の図を道しるべにします。セメントの小さなデータ（`load_cement()`）の 4 つの説明変数から作れる、16 個のモデルをすべて並べた地図です。式を学ぶ前に、この地図の上でそれぞれの探索を目で追えます。

[10. 自分のデータで試す](10_your_own_data.ipynb)と [11. 縮小推定入門](11_shrinkage_preview.ipynb)は、必要に応じて読んでください。発表する方は、[60 分の発表](route-60.ipynb)か [90 分の発表](route.ipynb)を開いてください。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
## How to use a notebook

Shift+Enter runs a cell. Each cell builds on those above it, so if you get lost, choose **Kernel ▸ Restart Kernel and Run All Cells**. In an **exercise** you finish a function, and `check` tests your function. Hints and answers open with a click. A cell that shows one grey line is folded code, which you need not read.
--- ja ---
## ノートブックの使い方

セルは Shift+Enter で実行します。各セルはそれより上のセルの結果を使うので、状態が分からなくなったら **Kernel ▸ Restart Kernel and Run All Cells** でやり直してください。**演習**では、書きかけの関数を完成させると、`check` が正しいかどうかを調べます。ヒントと答えは、クリックすると開きます。灰色の 1 行だけが見えているセルは折りたたまれたコードで、読む必要はありません。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
import numpy as np
import pandas as pd

from seminar_helpers import explore, least_squares, load_prostate, picture, set_language
from seminar_helpers import show_source, textbook
from seminar_helpers.figures import BLACK, BLUE, DATA, FIT, GREY, NOW, ORANGE, RED
from seminar_helpers.figures import legend, literal, titled

set_language("en")

# %% [markdown] role="slide"
r"""
## Your first slider

How can we tell that a line is the best one? A **residual** $r_i$ is the height of the point $(x_i, y_i)$ above the line. Least squares wants the smallest **residual sum of squares**, $\mathrm{RSS} = \sum_i r_i^2$.

> **Predict.** We turn a line around the centre of the points. Where RSS is smallest, is the **inner product** $\sum_i x_i r_i$ at its largest, at its smallest, or zero?
--- ja ---
## スライダーを動かしてみる

最良の直線は、どう見分けるのでしょうか。直線から測った点 $(x_i, y_i)$ の高さ $r_i$ が**残差**（residual）で、最小二乗法は**残差平方和** $\mathrm{RSS} = \sum_i r_i^2$ を最小にします。

> **予想してみましょう。** 点の重心を通る直線を傾けていきます。RSS が最小のとき、**内積** $\sum_i x_i r_i$ は「最大」「最小」「0」のどれでしょうか。
"""

# %% [markdown]
r"""
A point below the line has a negative residual. The points are 67{#N} men with prostate cancer. We predict `lpsa`, the logarithm of a blood marker, from `lcavol`, the logarithm of the cancer's volume. As in the book, the inputs were **standardised** over all the patients in the study: *centred* to have mean 0, and scaled to have standard deviation 1.
--- ja ---
直線より下にある点の残差は負です。図の点は、前立腺がんの患者 67{#N} 人のデータです。血液中のマーカー値の対数 `lpsa` を、がんの体積の対数 `lcavol` から予測します。原著と同じく、説明変数は調査の全患者について**標準化**してあります。つまり、平均を引いて（中心化）、標準偏差を 1 にそろえてあります。
"""

# %% [markdown] on_screen=true
r"""
Guess first, and then drag the slider.
--- ja ---
先に予想してから、スライダーを動かしてください。
"""

# %%
inputs, y = load_prostate("train")  # pandas tables --- ja --- pandas の表


# %% folded=true
# Drawing: a line, its residuals and their sum of squares --- ja --- 描画：直線とその残差、残差平方和
def _name_and_numbers(column, argument):
    """The name of one column, and a copy of its values."""
    if np.ndim(column) != 1 or not pd.api.types.is_numeric_dtype(pd.Series(column)):
        raise ValueError(
            f"{argument} must be one column of numbers. A table or a factor will not do. --- ja --- {argument} には、数値の列を 1 本だけ渡してください。表やカテゴリ変数は使えません。"
        )
    name = getattr(column, "name", None) or argument
    return literal(name), np.array(column, dtype=float)


def tilt_a_line(x, y):
    x_name, x = _name_and_numbers(x, "x")
    y_name, y = _name_and_numbers(y, "y")
    best_slope = least_squares(x, y).coef.iloc[1]
    # From 0 to twice the best slope, to three digits --- ja --- 0 から最良の傾きの 2 倍まで（3 桁）
    slopes = [float(f"{b:.3g}") for b in best_slope * np.linspace(0, 2, 43)]
    lines = {slope: y.mean() + slope * (x - x.mean()) for slope in slopes}
    rss = {slope: np.sum((y - line) ** 2) for slope, line in lines.items()}
    left_to_right = x.argsort()
    title = "slope --- ja --- 傾き"
    residual = dict(color=ORANGE, linewidth=1.2)

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.plot(x, y, **DATA, markersize=4)
        heights = [y, *lines.values()]
        left.set_xlim(left.get_xlim())
        left.set_ylim(np.min(heights), np.max(heights))
        left.set(xlabel=x_name, ylabel=y_name)
        right.plot(slopes, list(rss.values()), color=DATA["color"])
        right.set(xlim=right.get_xlim(), ylim=(0, None))
        right.set(xlabel=title, ylabel="RSS")
        legend(
            fig,
            {
                "data --- ja --- データ": DATA,
                "your line --- ja --- 動かしている直線": FIT,
                "residuals --- ja --- 残差": residual,
            },
        )

    def frame(left, right, slope):
        line = lines[slope]
        left.vlines(x, line, y, **residual)
        left.plot(x[left_to_right], line[left_to_right], **FIT)
        right.axvline(slope, **NOW)
        inner = f"{x @ (y - line):z.1f}".replace("-", "−")
        return f"RSS {rss[slope]:.2f}     " + f"inner product {inner} --- ja --- 内積 {inner}"

    return explore(
        frame,
        stage,
        slope=titled(title, slopes),
        start={"slope": slopes[5]},
        key_frames=[{"slope": slopes[5]}, {"slope": min(rss, key=rss.get)}],
        height=3.6,
        alt_text="A line through a scatter of points, with its residuals, beside RSS against the slope. --- ja --- 散布図に引いた直線とその残差、および傾きに対する残差平方和の曲線。",
    )


# %% role="with"
tilt_a_line(inputs["lcavol"], y)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Zero, at a slope of 0.84{#slope}. A positive inner product means that the residuals still rise with $x$, so a steeper line lowers RSS. If it is negative, a flatter line lowers RSS. Only at zero can the line not be improved.

![The least-squares line, at the bottom of the curve of RSS.](tilt_a_line.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

0 です（傾きは 0.84{#slope}）。内積が正なら、残差にはまだ $x$ とともに増える傾向があるので、傾きを大きくすれば RSS が減ります。負なら、傾きを小さくすれば減ります。それ以上改善できないのは、内積が 0 のときだけです。

![RSS の曲線の底に当たる、最小二乗法の直線。](tilt_a_line.key_frames[1])

</details>
"""

# %% claims=true
x = inputs["lcavol"]
quoted(slope=np.polyfit(x, y, 1)[0], N=len(y))
below, above = (x @ (y - y.mean() - slope * (x - x.mean())) for slope in (0.8, 0.88))
assert below > 0 > above

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Does the same happen with another input? In the call to `tilt_a_line`, put `"lweight"` in place of `"lcavol"`, and run that cell again.
--- ja ---
ほかの説明変数でも同じでしょうか。`tilt_a_line` の呼び出しの `"lcavol"` を `"lweight"` に変えて、そのセルをもう一度実行してみましょう。
"""

# %% [markdown] role="slide"
r"""
## Notation

- There are $N$ rows (observations) and $p$ inputs. The **output**, or **response**, has the $N$ values $\mathbf{y}$.
- The $N \times (p+1)$ matrix $\mathbf{X}$ holds a column of ones, $\mathbf{x}_0$, and then the inputs. Bold $\mathbf{x}_j$ is its column $j$. Plain $x_i$ is its row $i$, written as a column vector.
- The coefficients $\beta$ are the **intercept** $\beta_0$ and $p$ **slopes**, which many books call (partial) regression coefficients. A hat marks an estimate, $\hat\beta$, and a bar marks a mean, $\bar y$.
--- ja ---
## 記号

- 行（観測）は $N$ 個、説明変数は $p$ 個です。**目的変数**（output、response）の $N$ 個の値を $\mathbf{y}$ と書きます。
- $N \times (p+1)$ 行列 $\mathbf{X}$ は、定数項の列（すべて 1）$\mathbf{x}_0$ に続けて説明変数を並べたものです。太字の $\mathbf{x}_j$ は第 $j$ 列、細字の $x_i$ は第 $i$ 行を列ベクトルにしたものです。
- 係数 $\beta$ は、**切片**（intercept）$\beta_0$ と $p$ 個の**傾き**（slope）からなります。傾きは、一般に（偏）回帰係数と呼ばれるものです。$\hat\beta$ のハットは推定値、$\bar y$ のバーは平均を表します。
"""

# %% [markdown] role="subslide"
r"""
We also need a few facts about vectors and matrices.

- $a^T$ is a transpose, so $a^T b = \sum_i a_i b_i$ is an inner product, and $\|a\|^2 = a^T a$ is a squared length. If $a^T b = 0$, the two vectors meet at a right angle, and are called **orthogonal**.
- $\mathbf{I}$ is the identity matrix, and the inverse $A^{-1}$ undoes $A$: $A^{-1}A = AA^{-1} = \mathbf{I}$.
- Transposing a product reverses its order: $(AB)^T = B^T A^T$. So does inverting it, if $A$ and $B$ are square and have inverses: $(AB)^{-1} = B^{-1} A^{-1}$.
--- ja ---
ベクトルと行列の基本も確認しておきます。

- $a^T$ は転置で、$a^T b = \sum_i a_i b_i$ は内積、$\|a\|^2 = a^T a$ は長さの 2 乗です。$a^T b = 0$ のとき 2 つのベクトルは直角に交わり、**直交**（orthogonal）するといいます。
- $\mathbf{I}$ は単位行列です。逆行列 $A^{-1}$ は、$A^{-1}A = AA^{-1} = \mathbf{I}$ を満たします。
- 積を転置すると順序が逆になり、$(AB)^T = B^T A^T$ です。$A$ と $B$ が逆行列をもつ正方行列なら、同様に $(AB)^{-1} = B^{-1} A^{-1}$ です。
"""

# %% [markdown] role="slide"
r"""
## Least squares is a projection

A picture explains what the slider showed. Draw each column of $N$ numbers as one arrow. With one input, the possible fits are $\mathbf{X}\beta = \beta_0\mathbf{x}_0 + \beta_1\mathbf{x}_1$. These *combinations* of the columns fill a plane, the **span** of the columns.

$\mathrm{RSS} = \|\mathbf{y} - \mathbf{X}\beta\|^2$ is a squared distance, so least squares finds the point of the plane nearest to $\mathbf{y}$. That point lies straight below $\mathbf{y}$, and is called its **projection**, $\hat{\mathbf{y}} = \mathbf{X}\hat\beta$.
--- ja ---
## 最小二乗法は射影である

スライダーで見た結果は、図で説明できます。$N$ 個の数からなる列を、1 本の矢印で表します。説明変数が 1 つなら、当てはめ値の候補は列の線形結合 $\mathbf{X}\beta = \beta_0\mathbf{x}_0 + \beta_1\mathbf{x}_1$ です。その全体が図の平面、つまり列が**張る空間**（span）です。

$\mathrm{RSS} = \|\mathbf{y} - \mathbf{X}\beta\|^2$ は距離の 2 乗なので、最小二乗法は平面上で $\mathbf{y}$ に最も近い点を求めます。それは $\mathbf{y}$ の真下の点 $\hat{\mathbf{y}} = \mathbf{X}\hat\beta$ で、**射影**（projection）と呼ばれます。
"""


# %% folded=true
# Drawing: y and its projection onto a plane --- ja --- 描画：y と、平面へのその射影
def _labelled_arrow(ax, start, end, name, at, colour):
    line = dict(arrowstyle="-|>", color=colour, linewidth=2, shrinkA=0, shrinkB=0)
    ax.annotate("", end, start, arrowprops=line)
    ax.text(*at, name, color=colour, fontsize=15, ha="center", va="center")


def projection_sketch():
    origin = (0, 0)
    y = (4.2, 3)
    fitted = (4.2, 0.2)
    other = (6.4, -0.1)

    def draw(fig):
        ax = fig.subplots()
        ax.fill([-1.6, 6.6, 9.2, 1], [-1.1, -1.1, 1.2, 1.2], color="0.93")
        _labelled_arrow(ax, origin, (2, -0.7), r"$\mathbf{x}_0$", (2.35, -0.75), GREY)
        _labelled_arrow(ax, origin, (2.2, 0.8), r"$\mathbf{x}_1$", (2.55, 0.85), GREY)
        _labelled_arrow(ax, origin, y, r"$\mathbf{y}$", (2.4, 2.1), BLACK)
        _labelled_arrow(ax, origin, fitted, r"$\hat{\mathbf{y}}$", (4.2, -0.2), BLUE)
        _labelled_arrow(ax, fitted, y, r"$\mathbf{r}$", (3.95, 1.65), RED)
        ax.plot(*np.transpose([fitted, other, y]), color=GREY, linestyle="--", linewidth=1.2)
        ax.plot(*other, **DATA)
        ax.plot([4.2, 4.5, 4.5], [0.5, 0.46, 0.16], color=RED, linewidth=1)  # 90°
        ax.text(6.6, -0.1, r"$\mathbf{X}\beta$", fontsize=15, va="center")
        ax.text(6.4, -0.95, "span of the columns --- ja --- 列が張る空間", ha="right")
        ax.set(aspect="equal", xlim=(-1.7, 9.3), ylim=(-1.2, 3.1))
        ax.set_axis_off()

    alt_text = "The vector y stands above a plane. Its residual meets the plane at a right angle, at the fitted vector. --- ja --- 平面の上方にあるベクトル y。残差は、当てはめ値の位置で平面と直角に交わる。"
    return picture(draw, height=3, alt_text=alt_text)


# %% role="with"
projection_sketch()

# %% [markdown] role="subslide"
r"""
The residual $\mathbf{r} = \mathbf{y} - \hat{\mathbf{y}}$ points straight up from the plane, and every column lies in the plane. So $\mathbf{r}$ is orthogonal to every column: $\mathbf{x}_j^T\mathbf{r} = 0$ for each $j$. The vector $\mathbf{X}^T\mathbf{r}$ lists all these inner products, which gives the **normal equations**:

$$
\mathbf{X}^T (\mathbf{y} - \mathbf{X}\hat\beta) = 0 \quad \Longleftrightarrow \quad \mathbf{X}^T\mathbf{X}\hat\beta = \mathbf{X}^T\mathbf{y} \tag{3.5}
$$

Suppose that the columns are *linearly independent*: none is a combination of the others. Then $\mathbf{X}^T\mathbf{X}$ has an inverse, and there is one solution:

$$
\hat\beta = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y} \tag{3.6}
$$
--- ja ---
残差 $\mathbf{r} = \mathbf{y} - \hat{\mathbf{y}}$ は平面に垂直で、列はどれも平面上にあります。したがって $\mathbf{r}$ はすべての列と直交し、どの $j$ でも $\mathbf{x}_j^T\mathbf{r} = 0$ です。これらの内積を縦に並べたベクトルが $\mathbf{X}^T\mathbf{r}$ なので、次の**正規方程式**（normal equations）を得ます。

[same]

列は線形独立（どの列も、ほかの列の線形結合では表せない）とします。このとき $\mathbf{X}^T\mathbf{X}$ は逆行列をもち、解はただ 1 つです。

[same]
"""

# %% [markdown] role="subslide"
r"""
Any other $\beta$ has a larger RSS. In the picture, $\mathbf{y}$, $\hat{\mathbf{y}}$ and $\mathbf{X}\beta$ make a triangle with a right angle at $\hat{\mathbf{y}}$. By Pythagoras' theorem, the RSS of $\beta$ is the least-squares RSS, plus the squared distance between the two fits:

$$
\|\mathbf{y} - \mathbf{X}\beta\|^2 = \|\mathbf{r}\|^2 + \|\hat{\mathbf{y}} - \mathbf{X}\beta\|^2
$$
--- ja ---
ほかのどんな $\beta$ でも、RSS はこれより大きくなります。図の $\mathbf{y}$、$\hat{\mathbf{y}}$、$\mathbf{X}\beta$ を結ぶ三角形は、$\hat{\mathbf{y}}$ のところが直角です。三平方の定理により、$\beta$ の RSS は、最小二乗解の RSS に、2 つの当てはめ値の間の距離の 2 乗を足したものになります。

[same]
"""

# %% [markdown] role="slide"
r"""
### The same on three rows

Take one input with the values $-1, 0, 1$, and an output with the values $4, 2, 12$. Each entry of $\mathbf{X}^T\mathbf{X}$ and of $\mathbf{X}^T\mathbf{y}$ is an inner product of two columns:

$$
\mathbf{X} = \begin{pmatrix} 1 & -1 \\ 1 & 0 \\ 1 & 1 \end{pmatrix}, \quad \mathbf{y} = \begin{pmatrix} 4 \\ 2 \\ 12 \end{pmatrix}, \quad \mathbf{X}^T\mathbf{X} = \begin{pmatrix} 3 & 0 \\ 0 & 2 \end{pmatrix}, \quad \mathbf{X}^T\mathbf{y} = \begin{pmatrix} 18 \\ 8 \end{pmatrix}
$$

The normal equations say that $3\hat\beta_0 = 18$ and $2\hat\beta_1 = 8$, so the line is $6 + 4x$. It predicts $2, 6, 10$, and leaves the residuals $2, -4, 2$, with $\mathrm{RSS} = 24$. They are orthogonal to both columns: $2 - 4 + 2 = 0$, and $-2 + 0 + 2 = 0$.
--- ja ---
### 3 行のデータで確かめる

説明変数は 1 つで、その値を $-1, 0, 1$、目的変数の値を $4, 2, 12$ とします。$\mathbf{X}^T\mathbf{X}$ と $\mathbf{X}^T\mathbf{y}$ の成分は、どれも 2 本の列の内積です。

[same]

正規方程式は $3\hat\beta_0 = 18$、$2\hat\beta_1 = 8$ なので、直線は $6 + 4x$ です。予測値は $2, 6, 10$、残差は $2, -4, 2$ で、$\mathrm{RSS} = 24$ です。$2 - 4 + 2 = 0$、$-2 + 0 + 2 = 0$ ですから、残差は確かに両方の列と直交しています。
"""

# %% claims=true
X3, y3 = textbook.with_ones([-1, 0, 1]), np.array([4, 2, 12])
assert np.allclose(X3.T @ X3, [[3, 0], [0, 2]]) and np.allclose(X3.T @ y3, [18, 8])
assert np.allclose(textbook.least_squares(X3, y3), [6, 4])
assert np.allclose(y3 - X3 @ [6, 4], [2, -4, 2])

# %% [markdown] role="skip"
r"""
Our module `textbook` (the file `textbook.py`) holds plain versions of the book's algorithms. We use it to fit all eight inputs of the prostate data, and we check that the residual is again orthogonal to every column. In NumPy, `@` multiplies matrices and `.T` transposes.
--- ja ---
このコースのモジュール `textbook`（ファイル `textbook.py`）には、原著のアルゴリズムをそのままの形で書いてあります。これを使って、前立腺がんデータに 8 個の説明変数すべてを含むモデルを当てはめ、残差がやはりすべての列と直交することを確かめます。NumPy では、`@` が行列の積、`.T` が転置です。
"""

# %%
X = textbook.with_ones(inputs)  # adds the column of ones --- ja --- 定数項の列を加える
beta_hat = textbook.least_squares(X, y)
r = y - X @ beta_hat
# True if equal, apart from rounding --- ja --- 丸め誤差を除いて等しければ True
np.allclose(X.T @ r, 0)

# %% [markdown] role="slide"
r"""
## Variance, covariance and correlation

$\mathrm{E}$ is an expectation, or long-run average. Let $u$ and $w$ be random quantities. Subtract their means first, so that both have mean 0.

- The **variance** of $u$ is $\mathrm{E}\,u^2$, the average of its square. The square root of the variance is the **standard deviation**.
- The **covariance** of $u$ and $w$ is $\mathrm{E}\,uw$, the average of their product. It is positive if they tend to rise and fall together.
- Their **correlation** is the covariance divided by both standard deviations. It lies between $-1$ and $1$. If it is 0, they are *uncorrelated*.

For two centred columns of data, the correlation is their inner product divided by both lengths. So for centred columns, uncorrelated means orthogonal.
--- ja ---
## 分散、共分散、相関

$\mathrm{E}$ は期待値、つまり何度も繰り返したときの平均です。確率変数 $u$ と $w$ は、あらかじめ平均を引いて、平均を 0 にしておきます。

- $u$ の**分散**（variance）は 2 乗の平均 $\mathrm{E}\,u^2$ で、その平方根が**標準偏差**です。
- $u$ と $w$ の**共分散**（covariance）は積の平均 $\mathrm{E}\,uw$ です。一緒に増減する傾向があれば正になります。
- **相関**（correlation）は、共分散を両方の標準偏差で割ったもので、$-1$ から $1$ の値をとります。0 のとき、無相関といいます。

中心化した 2 本のデータの列では、内積を両方の長さで割ったものが相関です。したがって中心化した列では、無相関と直交は同じことです。
"""

# %% [markdown] role="slide"
r"""
## Standard errors and Z-scores

Another sample would give other slopes. How far might they move?

Suppose that $\mathbf{y} = \mathbf{X}\beta + \boldsymbol\varepsilon$, with uncorrelated **errors** $\varepsilon_i$ of mean 0 and variance $\sigma^2$. An error is measured from the *true* line, which we never see. A residual is measured from our fitted line.

We treat $\mathbf{X}$ as fixed, so each $y_i$ has variance $\sigma^2$ too. Multiplying $y_i$ by a number $a_i$ multiplies its variance by $a_i^2$, and the variances of uncorrelated terms add. So a weighted sum $a^T\mathbf{y}$ has variance $\sigma^2\|a\|^2$.
--- ja ---
## 標準誤差と Z スコア

標本が変われば、傾きも変わります。どのくらい動きうるのでしょうか。

$\mathbf{y} = \mathbf{X}\beta + \boldsymbol\varepsilon$ で、**誤差**（error）$\varepsilon_i$ は平均 0、分散 $\sigma^2$ で互いに無相関とします。誤差は真の直線からのずれで、観測できません。一方、残差は当てはめた直線からのずれです。

$\mathbf{X}$ は固定して考えるので、各 $y_i$ の分散も $\sigma^2$ です。$y_i$ を $a_i$ 倍すると分散は $a_i^2$ 倍になり、無相関な項の和の分散は、各項の分散の和です。したがって、重み付きの和 $a^T\mathbf{y}$ の分散は $\sigma^2\|a\|^2$ です。
"""

# %% [markdown] role="subslide"
r"""
By (3.6), each $\hat\beta_j$ is such a weighted sum. On our three rows,

$$
\hat\beta = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y} = \begin{pmatrix} \tfrac13 & 0 \\ 0 & \tfrac12 \end{pmatrix} \begin{pmatrix} y_1 + y_2 + y_3 \\ -y_1 + y_3 \end{pmatrix} .
$$

The slope is $-\tfrac12 y_1 + \tfrac12 y_3$, so its variance is $(\tfrac14 + \tfrac14)\,\sigma^2 = \tfrac12\sigma^2$.
--- ja ---
式 (3.6) より、各 $\hat\beta_j$ もこの形の和です。3 行の例では、次のようになります。

[same]

傾きは $-\tfrac12 y_1 + \tfrac12 y_3$ なので、その分散は $(\tfrac14 + \tfrac14)\,\sigma^2 = \tfrac12\sigma^2$ です。
"""

# %% [markdown] role="subslide"
r"""
Here is the general rule, which "Going further" proves. The estimate $\hat\beta$ is **unbiased**, which means right on average. Its variances are on the diagonal of the following matrix, and its covariances are off the diagonal:

$$
\operatorname{Cov}(\hat\beta) = \sigma^2 (\mathbf{X}^T\mathbf{X})^{-1} \tag{3.8}
$$

Write $v_j$ for diagonal entry $j$ of $(\mathbf{X}^T\mathbf{X})^{-1}$, counting from 0. Then $\hat\beta_j$ has variance $\sigma^2 v_j$. On the three rows $v_0 = \tfrac13$ and $v_1 = \tfrac12$, which agrees with the slope's variance that we just found.
--- ja ---
一般の場合の公式は、ここでは証明せずに使います（証明は「発展」にあります）。$\hat\beta$ は**不偏**（unbiased）、つまり平均的には正しい推定量です。その分散を対角成分に、共分散をそれ以外の成分に並べた行列は、次のとおりです。

[same]

$(\mathbf{X}^T\mathbf{X})^{-1}$ の対角成分を、0 から数えて $v_j$ と書くと、$\hat\beta_j$ の分散は $\sigma^2 v_j$ です。3 行の例では $v_0 = \tfrac13$、$v_1 = \tfrac12$ で、いま求めた傾きの分散と一致します。
"""

# %% [markdown] role="subslide"
r"""
We do not know $\sigma^2$, so we use the unbiased estimate $\hat\sigma^2 = \mathrm{RSS}/(N - p - 1)$. The **standard error** of $\hat\beta_j$ is its estimated standard deviation, $\hat\sigma\sqrt{v_j}$. Its **Z-score** says how many standard errors it lies from zero:

$$
Z_j = \frac{\hat\beta_j}{\hat\sigma\sqrt{v_j}} \tag{3.12}
$$

Statistical software, such as R, calls this number the **t value**.

On the three rows, $\hat\sigma^2 = 24/(3 - 1 - 1) = 24$. The slope of 4 has a standard error of $\sqrt{24 \times \tfrac12} = 3.464{#se3}$, so $Z = 4/3.464 = 1.15{#z3}$. Noise alone could easily give such a slope.
--- ja ---
$\sigma^2$ は未知なので、不偏推定量 $\hat\sigma^2 = \mathrm{RSS}/(N - p - 1)$ で代用します。$\hat\beta_j$ の標準偏差の推定値 $\hat\sigma\sqrt{v_j}$ を、**標準誤差**（standard error）といいます。**Z スコア**（Z-score）は、係数が 0 から標準誤差の何倍離れているかを表します。

[same]

R などのソフトウェアでは、この値を **t 値**（t value）と呼びます。

3 行の例では $\hat\sigma^2 = 24/(3 - 1 - 1) = 24$ です。傾き 4 の標準誤差は $\sqrt{24 \times \tfrac12} = 3.464{#se3}$ で、$Z = 4/3.464 = 1.15{#z3}$ です。この程度の傾きは、ノイズだけでも十分に生じます。
"""

# %% claims=true
z3 = textbook.z_scores(X3, y3)[1]
quoted(se3=4 / z3, z3=z3)
assert np.allclose(np.linalg.pinv(X3)[1], [-0.5, 0, 0.5])

# %% [markdown] role="subslide"
r"""
With plenty of rows, $|Z_j| > 2$ is evidence that $\beta_j$ is not zero, and $\hat\beta_j \pm 2$ standard errors is roughly a 95% **confidence interval**. This holds for a model that was fixed before we saw the data.

Besides the plain `textbook.least_squares`, our package `seminar_helpers` has a fuller `least_squares`. It adds the column of ones, and computes the standard errors and Z-scores. Of the eight prostate inputs, `lcavol` has by far the largest Z-score.
--- ja ---
観測数が十分にあれば、$|Z_j| > 2$ は $\beta_j$ が 0 でない証拠になり、$\hat\beta_j$ の前後に標準誤差の 2 倍をとった範囲が、およそ 95% の**信頼区間**（confidence interval）です。ただし、データを見る前に決めておいたモデルに限ります。

このコースのパッケージ `seminar_helpers` には、`textbook.least_squares` とは別に、機能の多い `least_squares` もあります。こちらは定数項の列を自動で加え、標準誤差と Z スコアも計算します。前立腺がんデータの 8 個の説明変数では、`lcavol` の Z スコアが際立っています。
"""


# %% folded=true
# Layout: a fit's summary --- ja --- 表示：当てはめの要約
def z_score_table(fit):
    names = {
        "coef": "coefficient --- ja --- 係数",
        "std_error": "standard error --- ja --- 標準誤差",
        "z": "Z-score --- ja --- Z スコア",
    }
    table = fit.summary().T.round(2)
    return table.rename(index=names, columns={"Intercept": "intercept --- ja --- 切片"})


# %% role="with"
fit = least_squares(inputs, y)
z_score_table(fit)

# %% claims=true
v = np.diag(np.linalg.inv(X.T @ X))
assert np.allclose(fit.summary().z, beta_hat / np.sqrt(v * (r @ r) / (67 - 8 - 1)))
assert np.allclose(fit.coef, beta_hat)
sizes = fit.summary().z[1:].abs()
assert sizes["lcavol"] > 1.8 * sizes.drop("lcavol").max()

# %% [markdown] role="slide"
r"""
## Take-aways

- Least squares projects $\mathbf{y}$ onto the span of the columns.
- Its residual is orthogonal to every column. Most of our proofs use this.
- A Z-score is a coefficient divided by its standard error.
--- ja ---
## まとめ

- 最小二乗法は、列が張る空間に $\mathbf{y}$ を射影します。
- その残差は、すべての列と直交します。このコースの証明の多くは、この事実を使います。
- Z スコアは、係数をその標準誤差で割ったものです。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** Why do the residuals add up to zero?

<details><summary>Answer</summary>

Their sum is their inner product with the column of ones, and the residual is orthogonal to every column.

</details>

**2.** `gleason` has $Z = -0.15{#gleason}$. Is it unrelated to the output?

<details><summary>Answer</summary>

No. This Z-score says only that `gleason` adds little *once the other inputs are in the model*. As the only input, it has $Z = 2.9{#gleason_alone}$.

</details>

**Next:** [1. Multiple outputs](01_multiple_outputs.ipynb).
--- ja ---
## 理解度チェック

**1.** 残差の合計が 0 になるのはなぜでしょうか。

<details><summary>答え</summary>

残差の合計は残差と定数項の列との内積で、残差はすべての列と直交するからです。

</details>

**2.** `gleason` は $Z = -0.15{#gleason}$ です。目的変数と無関係だといえるでしょうか。

<details><summary>答え</summary>

いえません。分かるのは、ほかの説明変数がモデルに入っているとき、`gleason` を加えても当てはまりがほとんど良くならないということだけです。説明変数を `gleason` だけにすると、$Z = 2.9{#gleason_alone}$ になります。

</details>

**次の章**：[1. 複数の目的変数](01_multiple_outputs.ipynb)
"""

# %% claims=true
quoted(gleason=fit.summary().z["gleason"])
quoted(gleason_alone=least_squares(inputs[["gleason"]], y).summary().z["gleason"])
assert abs(r.sum()) < 1e-9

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
### QR in detail

**How does `textbook.least_squares` compute the fit?** It first replaces the columns $\mathbf{x}_j$ by **orthonormal** columns $\mathbf{q}_j$, which have length 1 and are orthogonal to each other. Take the columns in turn. Subtract from each its projections onto the earlier $\mathbf{q}_l$, and scale what is left to length 1. This is the **Gram–Schmidt** procedure (ESL 3.2.3), which chapter 5 uses too:

$$
\mathbf{z}_j = \mathbf{x}_j - \sum_{l < j} (\mathbf{q}_l^T \mathbf{x}_j)\, \mathbf{q}_l, \qquad \mathbf{q}_j = \mathbf{z}_j / \|\mathbf{z}_j\|
$$
--- ja ---
### QR 分解の詳細

**`textbook.least_squares` は、どう計算しているのでしょうか。** まず列 $\mathbf{x}_j$ を、**正規直交**（長さが 1 で互いに直交）な列 $\mathbf{q}_j$ に置き換えます。列を順に取り出し、すでに作った $\mathbf{q}_l$ への射影を引き、残りの長さを 1 にそろえます。これが**グラム＝シュミットの直交化**（ESL 3.2.3 項）で、第 5 章でも使います。

[same]
"""


# %% folded=true
# Drawing: one step of Gram–Schmidt --- ja --- 描画：グラム＝シュミットの直交化の 1 ステップ
def gram_schmidt_sketch():
    def draw(fig):
        ax = fig.subplots()
        origin = (0, 0)
        _labelled_arrow(ax, origin, (3.6, 0), r"$\mathbf{x}_0$", (3.8, 0), BLACK)
        _labelled_arrow(ax, origin, (2.4, 1.5), r"$\mathbf{x}_1$", (1.3, 1.05), BLACK)
        _labelled_arrow(ax, (2.4, 0), (2.4, 1.5), r"$\mathbf{z}_1$", (2.6, 0.75), RED)
        _labelled_arrow(ax, origin, (1, 0), r"$\mathbf{q}_0$", (0.9, -0.2), BLUE)
        _labelled_arrow(ax, origin, (0, 1), r"$\mathbf{q}_1$", (-0.2, 0.9), BLUE)
        ax.plot([2.25, 2.25, 2.4], [0, 0.15, 0.15], color=RED, linewidth=1)  # 90°
        ax.set(aspect="equal", xlim=(-0.4, 4), ylim=(-0.35, 1.55))
        ax.set_axis_off()

    alt_text = "The part of the second column that is orthogonal to the first gives the direction of the second unit vector. --- ja --- 2 本目の列のうち 1 本目に直交する成分が、2 本目の単位ベクトルの向きを決める。"
    return picture(draw, height=2, alt_text=alt_text)


# %% role="with"
gram_schmidt_sketch()

# %% [markdown]
r"""
So $\mathbf{x}_j$ is a combination of $\mathbf{q}_0, \dots, \mathbf{q}_j$ alone. Put the $\mathbf{q}_j$ side by side in $\mathbf{Q}$, and record the amounts for $\mathbf{x}_j$ in column $j$ of a square matrix $\mathbf{R}$. Then $\mathbf{X} = \mathbf{Q}\mathbf{R}$, which is the **QR decomposition**.

$\mathbf{R}$ is upper triangular: it is zero below its diagonal. The diagonal holds the lengths $\|\mathbf{z}_j\|$. With linearly independent columns none of these is zero, so $\mathbf{R}$ has an inverse.

Now put $\mathbf{X} = \mathbf{Q}\mathbf{R}$ into the normal equations, to get $\mathbf{R}^T\mathbf{Q}^T\mathbf{Q}\mathbf{R}\hat\beta = \mathbf{R}^T\mathbf{Q}^T\mathbf{y}$. The columns of $\mathbf{Q}$ are orthonormal, so $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$. Multiply both sides by the inverse of $\mathbf{R}^T$. This leaves

$$
\mathbf{R}\hat\beta = \mathbf{Q}^T\mathbf{y}, \qquad \hat{\mathbf{y}} = \mathbf{Q}\mathbf{R}\hat\beta = \mathbf{Q}\mathbf{Q}^T\mathbf{y} . \tag{3.32, 3.33}
$$

On a computer, this is [more accurate](03_polynomial_overfitting.ipynb#Rounding-error) than formula (3.6).
--- ja ---
したがって $\mathbf{x}_j$ は、$\mathbf{q}_0, \dots, \mathbf{q}_j$ だけの線形結合です。$\mathbf{q}_j$ を横に並べて $\mathbf{Q}$ とし、この線形結合の係数を正方行列 $\mathbf{R}$ の第 $j$ 列に記録すると、$\mathbf{X} = \mathbf{Q}\mathbf{R}$ と書けます。これが **QR 分解**（QR decomposition）です。

$\mathbf{R}$ は上三角行列（対角成分より下が 0）で、対角成分は長さ $\|\mathbf{z}_j\|$ です。列が線形独立ならどれも 0 ではないので、$\mathbf{R}$ は逆行列をもちます。

$\mathbf{X} = \mathbf{Q}\mathbf{R}$ を正規方程式に代入すると、$\mathbf{R}^T\mathbf{Q}^T\mathbf{Q}\mathbf{R}\hat\beta = \mathbf{R}^T\mathbf{Q}^T\mathbf{y}$ です。$\mathbf{Q}$ の列は正規直交なので $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$ です。さらに両辺に $\mathbf{R}^T$ の逆行列を掛けると、次を得ます。

[same]

計算機では、式 (3.6) をそのまま計算するより、この方法のほうが[高精度](03_polynomial_overfitting.ipynb#丸め誤差)です。
"""

# %% [markdown] role="skip"
r"""
Here is the code. Its `require_independent` only raises an error if the columns are linearly dependent.
--- ja ---
コードは次のとおりです。途中の `require_independent` は、列が線形従属ならエラーにするだけの行です。
"""

# %%
show_source(textbook.least_squares)

# %% [markdown] role="slide"
r"""
### Where the standard errors come from

**Why does (3.8) hold?** Hold $\mathbf{X}$ fixed, and write $A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$. Then $A\mathbf{X} = \mathbf{I}$, so $\hat\beta = A(\mathbf{X}\beta + \boldsymbol\varepsilon) = \beta + A\boldsymbol\varepsilon$. The last term has mean zero, so $\hat\beta$ is unbiased.

The matrix $\boldsymbol\varepsilon\boldsymbol\varepsilon^T$ holds every product of two errors. The errors are uncorrelated, so its mean is $\sigma^2\mathbf{I}$. Also $AA^T = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}$, in which two factors cancel. So

$$
\operatorname{Cov}(\hat\beta) = \mathrm{E}\,A\boldsymbol\varepsilon\boldsymbol\varepsilon^T A^T = \sigma^2 A A^T = \sigma^2 (\mathbf{X}^T\mathbf{X})^{-1} .
$$

[Chapter 1](01_multiple_outputs.ipynb#Estimating-the-covariance) derives the divisor $N - p - 1$.
--- ja ---
### 標準誤差の導出

**式 (3.8) はなぜ成り立つのでしょうか。** $\mathbf{X}$ を固定し、$A = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$ とおきます。$A\mathbf{X} = \mathbf{I}$ なので、$\hat\beta = A(\mathbf{X}\beta + \boldsymbol\varepsilon) = \beta + A\boldsymbol\varepsilon$ です。最後の項の平均は 0 ですから、$\hat\beta$ は不偏です。

行列 $\boldsymbol\varepsilon\boldsymbol\varepsilon^T$ には、2 つの誤差の積がすべて並びます。誤差は無相関なので、その期待値は $\sigma^2\mathbf{I}$ です。また $AA^T = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}$ では、2 つの因子が打ち消し合います。よって次を得ます。

[same]

$N - p - 1$ で割る理由は、[第 1 章](01_multiple_outputs.ipynb#共分散行列を推定する)で導きます。
"""

# %% [markdown] role="skip"
r"""
### Glossary

**What does this word mean?**

| Term | Meaning | In Japanese |
|---|---|---|
| input, variable, predictor | A column that we predict from. | 説明変数 |
| output, response, target | A column that we predict. | 目的変数 |
| error, residual | An output minus its true mean; minus its fitted value. | 誤差、残差 |
| slope, (partial) regression coefficient | The coefficient of an input. | 傾き、（偏）回帰係数 |
| residual sum of squares (RSS) | The squares of all the residuals, added up. | 残差平方和 |
| centre, standardise | Subtract a column's mean; then also divide by its standard deviation. | 中心化、標準化 |
| standard error (SE) | The estimated standard deviation of an estimate. | 標準誤差 |
| Z-score, t value | A coefficient divided by its standard error. | Z スコア、t 値 |
| confidence interval | A range that contains the true value in, say, 95% of samples. | 信頼区間 |
| p-value | The chance that a useless input, named in advance, has a Z-score at least this far from zero. | p 値 |
| whitening | Mixing errors so that they are uncorrelated, with variance 1 (chapter 1). | 白色化 |
| training data, test data | The rows that we fit; rows kept back to judge the fit. | 訓練データ、テストデータ |
| training error, test error | The mean squared prediction error on the fitted rows; on new rows (chapter 3). | 訓練誤差、テスト誤差 |
| overfitting | Following the noise, so that test error rises (chapter 3). | 過学習 |
| bias, variance | How far the average fit, over many samples, is from the truth; how much the fits scatter (chapter 3). | バイアス、バリアンス |
| collinearity | Some inputs are nearly combinations of others (chapter 3). | 多重共線性 |
| subset size $k$ | The number of inputs in a model, without the intercept. | 部分集合のサイズ |
| path | A method's sequence of models. | パス |
| nested | Each model's inputs include those of the one before. | 入れ子 |
| best-subset selection | The smallest RSS among all subsets of each size (chapter 4). | 最良部分集合選択（総当たり法） |
| branch and bound, incumbent | An exact search that skips what it can prove is worse; the best found so far (chapter 4). | 分枝限定法、暫定値 |
| forward-stepwise selection | Add one input, and **refit every coefficient** (chapter 5). | 変数増加法 |
| backward-stepwise selection | Drop one input, and refit the rest (chapter 6). | 変数減少法 |
| hybrid stepwise selection (stepwise, both ways) | Add or drop one input, whichever lowers AIC or BIC most (chapter 6). | 変数増減法（ステップワイズ法） |
| AIC, BIC | A measure of fit, plus a penalty for each coefficient (chapter 6). | 赤池情報量規準、ベイズ情報量規準 |
| factor, level | An input whose values are categories; one category (chapter 6). | カテゴリ変数（因子）、水準 |
| dummy, baseline | A column of 0s and 1s that marks a level; the level that has none. | ダミー変数、基準水準 |
| forward-stagewise regression | Move **one coefficient**, and refit nothing (chapter 7). | 前向き段階的回帰 |
| cross-validation (CV), fold | Hold out each part of the rows in turn, to estimate test error; one such part (chapter 8). | 交差検証、フォールド |
| one-standard-error rule | Take the smallest model within one SE of the smallest CV error (chapter 8). | 1 標準誤差ルール |
| paired comparison | Comparing two models by their differences on the same rows (chapter 8). | 対応のある比較 |
| optimism | How far training error understates test error (chapter 8). | 楽観性 |
| selection bias | The bias that comes from choosing something for its good score (chapters 8 and 9). | 選択バイアス |
| signal-to-noise ratio (SNR) | The variance of the true mean, divided by that of the noise. | SN 比 |
| effective degrees of freedom | How many coefficients a fit has in effect used (chapters 9 and 11). | 有効自由度 |
| shrinkage | Pulling coefficients towards zero, as ridge regression and the lasso do (chapter 11). | 縮小推定 |
--- ja ---
### 用語集

**この言葉はどういう意味でしょうか。**

| 用語 | 英語 | 意味 |
|---|---|---|
| 説明変数 | input, variable, predictor | 予測に使う列。 |
| 目的変数 | output, response, target | 予測したい列。 |
| 誤差、残差 | error, residual | 目的変数から真の平均を引いたものと、当てはめ値を引いたもの。 |
| 傾き、（偏）回帰係数 | slope, (partial) regression coefficient | 説明変数に掛かる係数。 |
| 残差平方和 | residual sum of squares (RSS) | 残差の 2 乗をすべて足した値。 |
| 中心化、標準化 | centre, standardise | 列から平均を引くことと、さらに標準偏差で割ること。 |
| 標準誤差 | standard error (SE) | 推定量の標準偏差を推定した値。 |
| Z スコア、t 値 | Z-score, t value | 係数をその標準誤差で割った値。 |
| 信頼区間 | confidence interval | 標本を取り直したとき、たとえば 95% の割合で真の値を含む区間。 |
| p 値 | p-value | あらかじめ決めた説明変数が役に立たないときに、Z スコアの絶対値が観測値以上になる確率。 |
| 白色化 | whitening | 無相関で分散が 1 になるように、誤差を混ぜ合わせること（第 1 章）。 |
| 訓練データ、テストデータ | training data, test data | 当てはめに使うデータと、その評価のために取っておくデータ。 |
| 訓練誤差、テスト誤差 | training error, test error | 訓練データでの平均 2 乗誤差と、新しいデータでの平均 2 乗誤差（第 3 章）。 |
| 過学習 | overfitting | ノイズまで追いかけて、テスト誤差が増えること（第 3 章）。 |
| バイアス、バリアンス | bias, variance | 多くの標本での当てはめの平均と真の値とのずれと、当てはめごとのばらつき（第 3 章）。 |
| 多重共線性 | collinearity | ある説明変数が、ほかの説明変数の線形結合でほぼ表せること（第 3 章）。 |
| 部分集合のサイズ $k$ | subset size | モデルに含まれる説明変数の個数。切片は数えません。 |
| パス | path | 1 つの手法が順に作るモデルの系列。 |
| 入れ子 | nested | どのモデルも、1 つ前のモデルの説明変数をすべて含むこと。 |
| 最良部分集合選択（総当たり法、最良変数組み合わせ選択） | best-subset selection | サイズごとに、残差平方和が最小の部分集合を選ぶ方法（第 4 章）。 |
| 分枝限定法、暫定値 | branch and bound, incumbent | 劣ると証明できた部分を飛ばす厳密な探索法と、その時点までの最良の値（第 4 章）。 |
| 変数増加法（前向き漸次的選択） | forward-stepwise selection | 説明変数を 1 つ加えるたびに、**すべての係数を当てはめ直す**方法（第 5 章）。 |
| 変数減少法（後向き漸次的選択） | backward-stepwise selection | 説明変数を 1 つ除くたびに、残りを当てはめ直す方法（第 6 章）。 |
| 変数増減法（ステップワイズ法） | hybrid stepwise selection | AIC や BIC が最も下がるように、説明変数を 1 つ加えるか除く方法（第 6 章）。 |
| 赤池情報量規準、ベイズ情報量規準 | AIC, BIC | 当てはまりの悪さに、係数の個数に応じた罰則を加えた規準（第 6 章）。 |
| カテゴリ変数（因子）、水準 | factor, level | カテゴリを値にとる説明変数と、その 1 つのカテゴリ（第 6 章）。 |
| ダミー変数、基準水準 | dummy, baseline | 1 つの水準を 0 と 1 で表した列と、その列をもたない水準。 |
| 前向き段階的回帰 | forward-stagewise regression | **係数を 1 つだけ**動かし、当てはめ直しはしない方法（第 7 章）。ほかの文献の「段階的選択」は、stepwise を指すことが多いので注意してください。 |
| 交差検証（交差確認）、フォールド | cross-validation (CV), fold | データの一部を順に取り置いてテスト誤差を推定する方法と、1 回に取り置くまとまり（第 8 章）。 |
| 1 標準誤差ルール | one-standard-error rule | 交差検証誤差が最小値から 1 標準誤差以内に収まる、最小のモデルを選ぶ規則（第 8 章）。 |
| 対応のある比較 | paired comparison | 同じ観測での誤差の差をとって、2 つのモデルを比べること（第 8 章）。 |
| 楽観性 | optimism | 訓練誤差がテスト誤差を過小評価する量（第 8 章）。 |
| 選択バイアス | selection bias | 成績が良いものを選んだために生じる偏り（第 8・9 章）。 |
| SN 比 | signal-to-noise ratio (SNR) | 真の平均の分散を、ノイズの分散で割った値。 |
| 有効自由度 | effective degrees of freedom | 当てはめが実質的に使ったパラメータの個数（第 9・11 章）。 |
| 縮小推定 | shrinkage | リッジ回帰や lasso のように、係数を 0 に向けて縮める方法（第 11 章）。 |
"""
