# %% [markdown] role="slide"
r"""
# 5. Forward-stepwise selection

**If we only ever add the one input that helps most, how much do we lose?**

ESL section 3.3.2 and Exercise 3.9, page 58 · core: about 60 minutes to read, 90 with the programs
--- ja ---
# 5. 変数増加法

**最も役に立つ変数を 1 つずつ加えていくだけだと、どれほど損をするのでしょうか。**

ESL 3.3.2 項と演習問題 3.9、58 ページ · 本編：読むだけで約 60 分、プログラムも書くと約 90 分
"""

# %% [markdown]
r"""
With hundreds of inputs, chapter 4's exact search is usually out of reach. Here we walk across the map instead, and look only one step ahead. You will be able to:

- say why that walk can miss the best subset, and why we use it anyway;
- use the QR decomposition to find the best input to add, without refitting (Exercise 3.9);
- write the whole search.

Keep a pencil at hand: we will work the proof again on four rows of small numbers.
--- ja ---
説明変数が数百個になると、第 4 章の厳密な探索はまず無理です。そこで、1 歩先だけを見ながら地図の上を進むことにします。この章を終えると、次のことができるようになります。

- この進み方が最良の部分集合を逃すことがある理由と、それでも使う理由を述べる。
- QR 分解を使い、次に加えるべき変数を当てはめ直さずに求める（演習問題 3.9）。
- 探索全体を実装する。

鉛筆を用意してください。証明は、4 行だけの小さな数値例でもう一度たどります。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from functools import partial
from timeit import repeat

import numpy as np
import pandas as pd

from seminar_helpers import best_subset, forward_stepwise, textbook
from seminar_helpers import load_cement, load_credit, load_hitters
from seminar_helpers import check, explore, picture, play, set_language, show_source, switches
from seminar_helpers.figures import BLACK, BLUE, GREY, METHODS, PALE, RED, SKY
from seminar_helpers.figures import bars, legend, literal, titled
from seminar_helpers.figures.search_map import search_map
from seminar_helpers.plain_data import plain_data

set_language("en")


def _falls_if_switched(X, y, S):
    # How far RSS falls if each input in turn is added to S, or dropped from it --- ja --- 各変数を S に加えた（S にあれば外した）ときの RSS の減少量
    switched = [list({j} ^ set(S)) for j in range(X.shape[1])]
    after = np.array([textbook.rss(X, y, T) for T in switched])
    return textbook.rss(X, y, S) - after


def _rss_text(value):
    return f"{value:,.2f}" if value < 1000 else f"{value:,.0f}"


# %% [markdown] role="slide"
r"""
## One input at a time

We return to chapter 4's cement data: the heat of 13 cements, and four ingredients. On the map, each box is a subset of the inputs, with its RSS.

1. Start in the box on the left, which has no input.
2. Look only at the boxes that a line joins to yours, in the next column. Each has one more input.
3. Move to the one with the lowest RSS, and go back to step 2.
--- ja ---
## 変数を 1 つずつ加える

第 4 章のセメントデータ（13 種類のセメントの発熱量と 4 つの成分）に戻ります。地図の箱は説明変数の部分集合で、数値はその残差平方和（RSS）です。

1. 左端の、説明変数のない箱から出発します。
2. 右隣の列のうち、いまの箱と線でつながった箱だけを見ます。どれも変数が 1 つ多い箱です。
3. その中で RSS が最小の箱に進み、手順 2 に戻ります。
"""

# %%
cement, heat = load_cement()

# %% [markdown] role="subslide"
r"""
> **Predict.** Do the walk by eye. In which columns do you arrive at the box with the lowest RSS of the whole column?
--- ja ---
> **予想してみましょう。** この手順を目でたどってください。たどり着いた箱が、その列全体の 1 位でもあるのは、$k$ がいくつのときでしょうか。
"""

# %% [markdown] on_screen=true
r"""
Then raise $k$ to check your walk. The boxes that the search has looked at light up.
--- ja ---
たどり終えたら、$k$ を増やして確かめてください。探索が調べた箱には色が付きます。
"""

# %% role="with"
search_map(cement, heat, "forward")

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At every size but 2. The walk adds `x4`, `x1`, `x2` and `x3`. Its pair has RSS 74.76{#x1x4}, and the best pair, `x1 x2`, has 57.90{#x1x2}. No line leads there from `x4`, so **the search never even sees the best pair**.

![The walk through x4 and x1 x4. The box x1 x2 is never scored.](search_map.key_frames[4])

</details>
--- ja ---
<details><summary>答え</summary>

サイズ 2 以外のすべてです。変数は `x4`、`x1`、`x2`、`x3` の順に入ります。2 変数での RSS は 74.76{#x1x4} ですが、最良の `x1 x2` は 57.90{#x1x2} です。`x4` からそこへは線がないので、**探索は最良の 2 変数を調べもしません**。

![x4、x1 x4 と進む道筋。x1 x2 の箱は一度も評価されません。](search_map.key_frames[4])

</details>
"""

# %% [markdown] role="subslide"
r"""
This walk is **forward-stepwise selection**. It is **greedy**: it takes the best next step, and never takes a step back. So its models are nested: each contains the one before.

In return it scores few boxes: on this map, $1 + 4 + 3 + 2 + 1 = 11$ of the 16. With $p$ inputs the count is

$$
1 + p + (p - 1) + \dots + 1 = 1 + \frac{p(p+1)}{2} .
$$

For the 19 inputs of Hitters, that is only 191{#scored} of the 524,288{#subsets} subsets.
--- ja ---
この進み方が**変数増加法**（forward-stepwise selection、前向き漸次的選択）です。目先の最良の 1 歩を選び、後戻りをしない**貪欲法**です。どのモデルも 1 つ前のモデルを含むので、パスは入れ子になります。

その代わり、評価する箱は少なくて済みます。この地図では、16 個のうち $1 + 4 + 3 + 2 + 1 = 11$ 個です。説明変数が $p$ 個なら、次の個数です。

[same]

Hitters の 19 変数なら、524,288{#subsets} 個の部分集合のうち 191{#scored} 個だけです。
"""

# %% [markdown]
r"""
On the map, the numbers were already written in the boxes. A real search must compute each one, by a least-squares fit of **all** that box's coefficients. That seems wasteful, since each box has only one input more than the model that we have just fitted. Can we reuse that fit? We can, with one new tool.
--- ja ---
地図では、箱の数値があらかじめ書いてありました。実際の探索では、箱ごとに**すべての**係数を最小二乗法で当てはめて、その数値を計算しなければなりません。しかし、どの箱も、当てはめたばかりのモデルより変数が 1 つ多いだけです。その結果を使い回せないでしょうか。道具を 1 つ用意すれば、使い回せます。
"""

# %% [markdown] role="slide"
r"""
## The QR decomposition

Chapter 0 showed that least squares projects $\mathbf{y}$ onto the span of the columns. Projecting onto a *single* vector $\mathbf{q}$ of length 1 is easy. Since $\mathbf{q}^T\mathbf{q} = 1$, the least-squares formula (3.6) gives the coefficient $(\mathbf{q}^T\mathbf{q})^{-1}\mathbf{q}^T\mathbf{y} = \mathbf{q}^T\mathbf{y}$, and so the projection is $(\mathbf{q}^T\mathbf{y})\,\mathbf{q}$. There is no matrix to invert.

It stays that easy for several vectors, if they are **orthonormal**: each has length 1, and each is orthogonal to the others. So our plan is to replace the model's columns by orthonormal columns that allow the same fits.
--- ja ---
## QR 分解

第 0 章で見たとおり、最小二乗法は、列が張る空間へ $\mathbf{y}$ を射影します。長さ 1 のベクトル $\mathbf{q}$ が 1 本だけなら、射影は簡単です。$\mathbf{q}^T\mathbf{q} = 1$ なので、最小二乗法の式 (3.6) による係数は $(\mathbf{q}^T\mathbf{q})^{-1}\mathbf{q}^T\mathbf{y} = \mathbf{q}^T\mathbf{y}$ となり、射影は $(\mathbf{q}^T\mathbf{y})\,\mathbf{q}$ です。逆行列は要りません。

ベクトルが何本あっても、それらが**正規直交**（orthonormal）、つまり長さが 1 で互いに直交していれば、同じように簡単です。そこで、モデルの列を、同じ当てはめを表せる正規直交な列に取り替えることにします。
"""

# %% [markdown] role="subslide"
r"""
Take the columns in turn, and do two things to each.

1. Subtract its projections onto the vectors $\mathbf{q}$ that we already have. What is left, $\mathbf{z}$, is orthogonal to all of them.
2. Divide $\mathbf{z}$ by its length. This is the next $\mathbf{q}$.

This is the **Gram–Schmidt** procedure (ESL 3.2.3). Let us try it on four rows, with a column of ones and one input:

$$
\mathbf{x}_0 = (1, 1, 1, 1), \qquad \mathbf{x}_1 = (1, 1, 5, 5), \qquad \mathbf{y} = (1, 11, 9, 11) .
$$
--- ja ---
列を順に取り上げ、それぞれに次の 2 つの操作をします。

1. すでに作ったベクトル $\mathbf{q}$ のそれぞれへの射影を引きます。残り $\mathbf{z}$ は、それらすべてに直交します。
2. $\mathbf{z}$ をその長さで割ります。これが次の $\mathbf{q}$ です。

これが**グラム＝シュミットの直交化**（ESL 3.2.3 項）です。定数項の列と説明変数 1 つからなる、4 行の例で試しましょう。

[same]
"""

# %% [markdown] role="subslide"
r"""
These are columns, which we write sideways to save room. From $\mathbf{x}_0$ there is nothing to subtract, and its length is $\sqrt{1 + 1 + 1 + 1} = 2$. So $\mathbf{q}_0 = \tfrac12 (1, 1, 1, 1)$.

For $\mathbf{x}_1$, the inner product is $\mathbf{q}_0^T\mathbf{x}_1 = \tfrac12 (1 + 1 + 5 + 5) = 6$. Subtract that much of $\mathbf{q}_0$:

$$
\mathbf{z}_1 = \mathbf{x}_1 - 6\,\mathbf{q}_0 = (1, 1, 5, 5) - (3, 3, 3, 3) = (-2, -2, 2, 2) .
$$

Its length is 4, so $\mathbf{q}_1 = \tfrac12 (-1, -1, 1, 1)$. You can check that $\mathbf{q}_0^T\mathbf{q}_1 = 0$.
--- ja ---
どれも列ベクトルですが、紙面の節約のため横に書きます。最初の $\mathbf{x}_0$ からは引くものがなく、その長さは $\sqrt{1 + 1 + 1 + 1} = 2$ です。よって $\mathbf{q}_0 = \tfrac12 (1, 1, 1, 1)$ です。

次の $\mathbf{x}_1$ では $\mathbf{q}_0^T\mathbf{x}_1 = \tfrac12 (1 + 1 + 5 + 5) = 6$ なので、$\mathbf{q}_0$ の 6 倍を引きます。

[same]

その長さは 4 なので、$\mathbf{q}_1 = \tfrac12 (-1, -1, 1, 1)$ です。$\mathbf{q}_0^T\mathbf{q}_1 = 0$ を確かめてみてください。
"""

# %% [markdown]
r"""
Why did that come out as 0? The vector $\mathbf{q}_0$ has length 1, so subtracting $6\,\mathbf{q}_0$ lowers the inner product with $\mathbf{q}_0$ by exactly 6: $\mathbf{q}_0^T\mathbf{z}_1 = \mathbf{q}_0^T\mathbf{x}_1 - 6\,\mathbf{q}_0^T\mathbf{q}_0 = 6 - 6 = 0$. With several $\mathbf{q}$'s the same holds for each. They are orthogonal, so subtracting a multiple of one does not change the inner product with another.
--- ja ---
なぜ 0 になるのでしょうか。$\mathbf{q}_0$ の長さは 1 なので、$6\,\mathbf{q}_0$ を引くと、$\mathbf{q}_0$ との内積がちょうど 6 だけ減るからです。式で書けば $\mathbf{q}_0^T\mathbf{z}_1 = \mathbf{q}_0^T\mathbf{x}_1 - 6\,\mathbf{q}_0^T\mathbf{q}_0 = 6 - 6 = 0$ です。$\mathbf{q}$ が何本あっても同じです。互いに直交しているので、1 本の定数倍を引いても、ほかの $\mathbf{q}$ との内積は変わりません。
"""

# %% [markdown] role="subslide"
r"""
Read backwards, our work says that $\mathbf{x}_0 = 2\,\mathbf{q}_0$ and $\mathbf{x}_1 = 6\,\mathbf{q}_0 + 4\,\mathbf{q}_1$. With matrices,

$$
\underbrace{\begin{pmatrix} \mathbf{x}_0 & \mathbf{x}_1 \end{pmatrix}}_{\mathbf{X}} = \underbrace{\begin{pmatrix} \mathbf{q}_0 & \mathbf{q}_1 \end{pmatrix}}_{\mathbf{Q}} \underbrace{\begin{pmatrix} 2 & 6 \\ 0 & 4 \end{pmatrix}}_{\mathbf{R}} .
$$

This is the **QR decomposition**, $\mathbf{X} = \mathbf{Q}\mathbf{R}$. Each column of $\mathbf{R}$ says how much of each $\mathbf{q}$ we need to rebuild that column of $\mathbf{X}$.

The entries of $\mathbf{Q}^T\mathbf{Q}$ are the inner products of the $\mathbf{q}$'s: 1 for a vector with itself, and 0 for two different ones. So $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$.
--- ja ---
いまの計算を逆に読むと、$\mathbf{x}_0 = 2\,\mathbf{q}_0$、$\mathbf{x}_1 = 6\,\mathbf{q}_0 + 4\,\mathbf{q}_1$ です。行列で書くと、次のようになります。

[same]

これが **QR 分解**（QR decomposition）$\mathbf{X} = \mathbf{Q}\mathbf{R}$ です。$\mathbf{R}$ の各列には、$\mathbf{X}$ の同じ列を作るために各 $\mathbf{q}$ に掛ける係数が並んでいます。

$\mathbf{Q}^T\mathbf{Q}$ の成分は $\mathbf{q}$ どうしの内積で、同じベクトルなら 1、違うベクトルなら 0 です。よって $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$ です。
"""

# %% [markdown]
r"""
Each $\mathbf{x}_j$ needs only the vectors $\mathbf{q}_0$ to $\mathbf{q}_j$, so $\mathbf{R}$ is **upper triangular**: zero below its diagonal. The procedure works whenever the columns are linearly independent, for then no $\mathbf{z}$ is zero.

Every $\mathbf{x}$ is a combination of the $\mathbf{q}$'s, and every $\mathbf{q}$ is a combination of the $\mathbf{x}$'s. So $\mathbf{Q}$ and $\mathbf{X}$ span the same space, and give the same least-squares fit.
--- ja ---
$\mathbf{x}_j$ を作るのに必要なのは $\mathbf{q}_0$ から $\mathbf{q}_j$ までだけなので、$\mathbf{R}$ は対角より下の成分が 0 の**上三角行列**です。列が線形独立なら、どの $\mathbf{z}$ も 0 にならないので、この手順は必ず実行できます。

どの $\mathbf{x}$ も $\mathbf{q}$ の線形結合で、どの $\mathbf{q}$ も $\mathbf{x}$ の線形結合です。したがって $\mathbf{Q}$ と $\mathbf{X}$ は同じ空間を張り、最小二乗法の当てはめ値も同じになります。
"""

# %% [markdown] role="slide"
r"""
### Fitting with Q

Now comes the reward. *Regress* $\mathbf{y}$ on $\mathbf{Q}$: that is, fit it by least squares with the columns of $\mathbf{Q}$ in place of $\mathbf{X}$. By (3.6) the coefficients are $(\mathbf{Q}^T\mathbf{Q})^{-1}\mathbf{Q}^T\mathbf{y}$, and the inverse drops out because $\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$. So the coefficients are just $\mathbf{Q}^T\mathbf{y}$, and the fitted values and the residual are

$$
\hat{\mathbf{y}} = \mathbf{Q}\mathbf{Q}^T\mathbf{y}, \qquad \mathbf{r} = \mathbf{y} - \mathbf{Q}\mathbf{Q}^T\mathbf{y} .
$$

In words: take the inner product of $\mathbf{y}$ with each $\mathbf{q}$, multiply that $\mathbf{q}$ by it, and add up the results.
--- ja ---
### Q で当てはめる

正規直交にしておいた利点が、ここで現れます。$\mathbf{y}$ を、$\mathbf{X}$ の代わりに $\mathbf{Q}$ に回帰します（$\mathbf{Q}$ の列を使って最小二乗法で当てはめます）。式 (3.6) により係数は $(\mathbf{Q}^T\mathbf{Q})^{-1}\mathbf{Q}^T\mathbf{y}$ ですが、$\mathbf{Q}^T\mathbf{Q} = \mathbf{I}$ なので逆行列は消えます。係数はただの $\mathbf{Q}^T\mathbf{y}$ で、当てはめ値と残差は次のとおりです。

[same]

言葉でいえば、$\mathbf{y}$ と各 $\mathbf{q}$ の内積をとり、その値を $\mathbf{q}$ に掛けて足し合わせるだけです。
"""

# %% [markdown] role="subslide"
r"""
In our four rows, $\mathbf{y} = (1, 11, 9, 11)$ has $\mathbf{q}_0^T\mathbf{y} = 16$ and $\mathbf{q}_1^T\mathbf{y} = 4$. So

$$
\begin{aligned}
\hat{\mathbf{y}} &= 16\,\mathbf{q}_0 + 4\,\mathbf{q}_1 = (8, 8, 8, 8) + (-2, -2, 2, 2) = (6, 6, 10, 10), \\
\mathbf{r} &= \mathbf{y} - \hat{\mathbf{y}} = (-5, 5, -1, 1) .
\end{aligned}
$$

The RSS is $25 + 25 + 1 + 1 = 52{#toy_before}$.
--- ja ---
4 行の例では、$\mathbf{y} = (1, 11, 9, 11)$ に対して $\mathbf{q}_0^T\mathbf{y} = 16$、$\mathbf{q}_1^T\mathbf{y} = 4$ です。したがって次を得ます。

[same]

RSS は $25 + 25 + 1 + 1 = 52{#toy_before}$ です。
"""

# %% [markdown]
r"""
We need $\mathbf{R}$ only if we want the coefficients $\hat\beta$ of the original columns. The same fit is $\mathbf{X}\hat\beta = \mathbf{Q}(\mathbf{R}\hat\beta)$, so its coefficients on $\mathbf{Q}$ are $\mathbf{R}\hat\beta$. We have just found that those coefficients are $\mathbf{Q}^T\mathbf{y}$. Hence $\mathbf{R}\hat\beta = \mathbf{Q}^T\mathbf{y}$, which is the book's (3.32). In our four rows it reads

$$
\begin{pmatrix} 2 & 6 \\ 0 & 4 \end{pmatrix} \begin{pmatrix} \hat\beta_0 \\ \hat\beta_1 \end{pmatrix} = \begin{pmatrix} 16 \\ 4 \end{pmatrix} .
$$

A triangular system is solved from the bottom up. Here $4\hat\beta_1 = 4$ gives $\hat\beta_1 = 1$, and then $2\hat\beta_0 + 6\hat\beta_1 = 16$ gives $\hat\beta_0 = 5$. This is how `textbook.least_squares` computes its fits.
--- ja ---
$\mathbf{R}$ が必要になるのは、もとの列の係数 $\hat\beta$ を知りたいときだけです。同じ当てはめ値は $\mathbf{X}\hat\beta = \mathbf{Q}(\mathbf{R}\hat\beta)$ とも書けるので、$\mathbf{Q}$ に対する係数は $\mathbf{R}\hat\beta$ です。その係数は、いま求めた $\mathbf{Q}^T\mathbf{y}$ にほかなりません。よって $\mathbf{R}\hat\beta = \mathbf{Q}^T\mathbf{y}$ で、これが原著の式 (3.32) です。4 行の例では、次の式になります。

[same]

三角行列の連立方程式は、下から順に解けます。この例では、$4\hat\beta_1 = 4$ から $\hat\beta_1 = 1$、続いて $2\hat\beta_0 + 6\hat\beta_1 = 16$ から $\hat\beta_0 = 5$ です。`textbook.least_squares` も、この方法で計算しています。
"""

# %% [markdown] role="slide"
r"""
## Exercise 3.9: choose without refitting

**The problem.** We have fitted a model, and kept its QR decomposition and its residual $\mathbf{r}$. Several **candidates** $\mathbf{x}_j$ are still outside the model. Find the one that would lower RSS most, without fitting a new regression for each.

We call the fall in RSS from adding $\mathbf{x}_j$ its **gain**. On the map, it is the difference between the numbers at the two ends of a line. We want a formula for the gain, and we will reach it in three steps.
--- ja ---
## 演習問題 3.9：当てはめ直さずに選ぶ

**問題**：あるモデルを当てはめ、その QR 分解と残差 $\mathbf{r}$ が手元にあります。モデルの外には、いくつかの**候補** $\mathbf{x}_j$ が残っています。候補ごとに回帰をやり直すことなく、RSS を最も減らす候補を見つけてください。

$\mathbf{x}_j$ を加えたときに RSS が下がる量を、**RSS の減少量**（gain）、または単に減少量と呼びます。地図でいえば、線の両端の数値の差です。この減少量の公式を、3 つのステップで導きます。
"""

# %% [markdown] role="subslide"
r"""
**Step 1. Keep only what is new.** Part of a candidate may repeat what the model already has. That part is its projection onto the model's columns, which we find as we did for $\mathbf{y}$. Subtract it, just as Gram–Schmidt does, and call what is left the **new part**:

$$
\mathbf{z}_j = \mathbf{x}_j - \mathbf{Q}\mathbf{Q}^T\mathbf{x}_j .
$$

Adding $\mathbf{z}_j$ to the model allows the same fits as adding $\mathbf{x}_j$, because the two differ only by a combination of columns that we already have. But $\mathbf{z}_j$ is easier to work with. It is the residual from regressing $\mathbf{x}_j$ on $\mathbf{Q}$, so it is orthogonal to every column of $\mathbf{Q}$.
--- ja ---
**ステップ 1：新しい成分だけを残す**。候補の一部は、モデルがすでにもっている情報の繰り返しかもしれません。その部分はモデルの列が張る空間への射影で、$\mathbf{y}$ のときと同じ式で求まります。グラム＝シュミットの直交化と同じようにこれを引き、残りを**新しい成分**と呼びます。

[same]

$\mathbf{z}_j$ と $\mathbf{x}_j$ の差は、すでにある列の線形結合だけです。ですから、どちらをモデルに加えても、表せる当てはめは同じです。しかも、$\mathbf{z}_j$ は $\mathbf{x}_j$ を $\mathbf{Q}$ に回帰した残差なので、$\mathbf{Q}$ のどの列とも直交し、扱いが簡単です。
"""

# %% [markdown] role="subslide"
r"""
The whole proof is in two triangles. The left one is step 1. The right one shows what the new input takes from the residual: a multiple of $\mathbf{z}_j$, which we will call $\hat\gamma\,\mathbf{z}_j$.
--- ja ---
証明の全体は、2 つの三角形で表せます。左はステップ 1 です。右は、新しい変数が残差から取り去る部分を示します。それは $\mathbf{z}_j$ の定数倍で、$\hat\gamma\,\mathbf{z}_j$ と書くことにします。
"""


# %% folded=true
# Drawing: the two right-angled triangles of the proof --- ja --- 描画：証明に現れる 2 つの直角三角形
def two_triangles():
    def arrow(ax, start, end, color, label, at):
        ax.annotate("", end, start, arrowprops=dict(arrowstyle="-|>", color=color, linewidth=2.2))
        ax.text(*at, label, color=color, size=15, ha="center", va="center")

    def draw(fig):
        left, right = fig.subplots(1, 2)
        titles = (
            "Split the candidate --- ja --- 候補を分解する",
            "Split the residual --- ja --- 残差を分解する",
        )
        for ax, title in zip((left, right), titles):
            ax.set(xlim=(-0.5, 5.2), ylim=(-0.7, 2.4), aspect="equal", title=title)
            ax.axis("off")
            ax.plot([2.7, 2.7, 3], [0, 0.3, 0.3], color=GREY, linewidth=1)
            ax.axhline(0, color=PALE, linewidth=6, zorder=0)
        arrow(left, (0, 0), (3, 2), BLACK, r"$\mathbf{x}_j$", (1.3, 1.3))
        arrow(left, (0, 0), (3, 0), GREY, r"$\mathbf{QQ}^T\mathbf{x}_j$", (1.5, -0.4))
        arrow(left, (3, 0), (3, 2), BLUE, r"$\mathbf{z}_j$", (3.35, 1))
        left.text(3.4, -0.45, "the model --- ja --- 現在のモデル", color=GREY)
        arrow(right, (0, 0), (3, 2), BLACK, r"$\mathbf{r}$", (1.3, 1.3))
        arrow(right, (0, 0), (3, 0), BLUE, r"$\hat\gamma\,\mathbf{z}_j$", (1.5, -0.4))
        arrow(right, (3, 0), (3, 2), RED, "new residual --- ja --- 新しい残差", (4.2, 1))
        right.text(3.2, -0.45, "the new direction --- ja --- 新しい方向", color=GREY)

    alt_text = "A candidate splits into its projection on the model and z; the residual into its projection on z and the new residual. --- ja --- 候補はモデルへの射影と z に、残差は z への射影と新しい残差に分かれます。"
    return picture(draw, height=2.8, alt_text=alt_text)


# %% role="with"
two_triangles()

# %% [markdown]
r"""
Both blue arrows lie along $\mathbf{z}_j$. We have turned the picture on the right, so that $\mathbf{z}_j$ is horizontal there.

In that triangle, the squared length of $\mathbf{r}$ is the old RSS, and the squared length of the new residual is the new RSS. By Pythagoras' theorem, they differ by the squared length of the blue side. So that squared length is the gain. Steps 2 and 3 prove this, and find that length.
--- ja ---
青い矢印は、どちらも $\mathbf{z}_j$ に平行です。右の図は、$\mathbf{z}_j$ が水平になるように回してあります。

右の三角形では、$\mathbf{r}$ の長さの 2 乗がもとの RSS、新しい残差の長さの 2 乗が新しい RSS です。三平方の定理により、その差は青い辺の長さの 2 乗です。これが減少量です。ステップ 2 と 3 でこれを証明し、その長さを求めます。
"""

# %% [markdown] role="slide"
r"""
### The gain, by projection

**Step 2. The old part of the fit stays as it is.** Any fit in the larger model is $\mathbf{Q}a + \gamma\,\mathbf{z}_j$, where the vector $a$ holds the coefficients of the old columns, and the number $\gamma$ is the coefficient of the new column. Subtract this fit from $\mathbf{y}$. Then replace $\mathbf{y}$ by the old fit plus the old residual, $\mathbf{Q}\mathbf{Q}^T\mathbf{y} + \mathbf{r}$, and collect the terms with $\mathbf{Q}$:

$$
\mathbf{y} - \mathbf{Q}a - \gamma\,\mathbf{z}_j = \mathbf{Q}(\mathbf{Q}^T\mathbf{y} - a) + (\mathbf{r} - \gamma\,\mathbf{z}_j) .
$$

On the right, the first part is a combination of the columns of $\mathbf{Q}$. The second part is orthogonal to those columns, because both $\mathbf{r}$ and $\mathbf{z}_j$ are.
--- ja ---
### 射影で減少量を求める

**ステップ 2：もとの当てはめの部分は変わらない**。追加後のどの当てはめも、$\mathbf{Q}a + \gamma\,\mathbf{z}_j$ と書けます。ベクトル $a$ はもとの列の係数、数 $\gamma$ は新しい列の係数です。これを $\mathbf{y}$ から引きます。さらに $\mathbf{y}$ を、もとの当てはめ値と残差の和 $\mathbf{Q}\mathbf{Q}^T\mathbf{y} + \mathbf{r}$ で置き換え、$\mathbf{Q}$ を含む項をまとめます。

[same]

右辺の前半は $\mathbf{Q}$ の列の線形結合です。$\mathbf{r}$ も $\mathbf{z}_j$ も $\mathbf{Q}$ の列に直交するので、後半はそれらの列に直交します。
"""

# %% [markdown] role="subslide"
r"""
So the two parts meet at a right angle, and by Pythagoras their squared lengths add up:

$$
\mathrm{RSS} = \|\mathbf{Q}(\mathbf{Q}^T\mathbf{y} - a)\|^2 + \|\mathbf{r} - \gamma\,\mathbf{z}_j\|^2 .
$$

Only the first term has $a$, and only the second has $\gamma$, so we can minimise each on its own. The first term is zero at $a = \mathbf{Q}^T\mathbf{y}$, which is the old fit. Just one number, $\gamma$, is left to find.
--- ja ---
2 つの部分は直交するので、三平方の定理により、全体の長さの 2 乗は、それぞれの長さの 2 乗の和になります。

[same]

$a$ は第 1 項だけに、$\gamma$ は第 2 項だけに現れるので、別々に最小化できます。第 1 項は $a = \mathbf{Q}^T\mathbf{y}$ で 0 になり、これはもとの当てはめそのものです。あとは、数 $\gamma$ を 1 つ決めるだけです。
"""

# %% [markdown] role="subslide"
r"""
**Step 3. Find the best multiple of the new part.** Only the second term is left. Multiply it out, as you would $(u - v)^2 = u^2 - 2uv + v^2$. The result is a parabola in $\gamma$:

$$
\mathrm{RSS} = \|\mathbf{r} - \gamma\,\mathbf{z}_j\|^2 = \|\mathbf{r}\|^2 - 2\gamma\,\mathbf{z}_j^T\mathbf{r} + \gamma^2\|\mathbf{z}_j\|^2 .
$$

At its lowest point the derivative, $-2\,\mathbf{z}_j^T\mathbf{r} + 2\gamma\|\mathbf{z}_j\|^2$, is zero. So the best $\gamma$ is

$$
\hat\gamma = \frac{\mathbf{z}_j^T\mathbf{r}}{\|\mathbf{z}_j\|^2} .
$$
--- ja ---
**ステップ 3：新しい成分の最良の倍率を求める**。残った第 2 項を $(u - v)^2 = u^2 - 2uv + v^2$ と同じ要領で展開すると、$\gamma$ の 2 次式になります。

[same]

最小点では、導関数 $-2\,\mathbf{z}_j^T\mathbf{r} + 2\gamma\|\mathbf{z}_j\|^2$ が 0 です。よって、最良の $\gamma$ は次のとおりです。

[same]
"""

# %% [markdown] role="subslide"
r"""
Put $\hat\gamma$ into the parabola:

$$
\mathrm{RSS} = \|\mathbf{r}\|^2 - 2\,\frac{(\mathbf{z}_j^T\mathbf{r})^2}{\|\mathbf{z}_j\|^2} + \frac{(\mathbf{z}_j^T\mathbf{r})^2}{\|\mathbf{z}_j\|^2} = \|\mathbf{r}\|^2 - \frac{(\mathbf{z}_j^T\mathbf{r})^2}{\|\mathbf{z}_j\|^2} .
$$

The old RSS was $\|\mathbf{r}\|^2$. So what we have subtracted from it is the gain:

$$
\boxed{\text{gain}_j = \frac{(\mathbf{z}_j^T\mathbf{r})^2}{\|\mathbf{z}_j\|^2}}
$$

Once we have $\mathbf{z}_j$, **a whole regression has shrunk to two inner products.**
--- ja ---
$\hat\gamma$ を 2 次式に代入します。

[same]

もとの RSS は $\|\mathbf{r}\|^2$ でした。そこから引かれている量が、求める減少量です。

[same]

$\mathbf{z}_j$ さえあれば、**回帰 1 回分の計算が、たった 2 つの内積で済みます**。
"""

# %% [markdown]
r"""
This solves the exercise: compute $\mathbf{z}_j$ and the gain for each candidate, and add the candidate whose gain is largest. A candidate with $\mathbf{z}_j = 0$ brings nothing new, and we skip it.
--- ja ---
これで演習問題が解けました。候補ごとに $\mathbf{z}_j$ と減少量を計算し、減少量が最大の候補を加えればよいのです。$\mathbf{z}_j = 0$ の候補は新しい成分をもたないので、飛ばします。
"""

# %% [markdown] role="slide"
r"""
### The same steps on four rows

Our small model has $\mathbf{q}_0 = \tfrac12 (1, 1, 1, 1)$, $\mathbf{q}_1 = \tfrac12 (-1, -1, 1, 1)$ and $\mathbf{r} = (-5, 5, -1, 1)$. What would the candidate $\mathbf{x}_2 = (1, 3, 3, 5)$ gain?

1. Its inner products with $\mathbf{q}_0$ and $\mathbf{q}_1$ are 6 and 2, so its projection is $6\,\mathbf{q}_0 + 2\,\mathbf{q}_1 = (2, 2, 4, 4)$. The new part is $\mathbf{z}_2 = (-1, 1, -1, 1)$.
2. The old fit stays, so we need only take a multiple of $\mathbf{z}_2$ from $\mathbf{r}$.
3. We have $\mathbf{z}_2^T\mathbf{r} = 5 + 5 + 1 + 1 = 12$ and $\|\mathbf{z}_2\|^2 = 4$. So $\hat\gamma = 3$, and the gain is $12^2 / 4 = 36{#toy_gain}$.

Check it: the new residual is $\mathbf{r} - 3\,\mathbf{z}_2 = (-2, 2, 2, -2)$. RSS has fallen from 52{#toy_before} to 16{#toy_after}.
--- ja ---
### 同じ手順を 4 行の例で

小さなモデルでは、$\mathbf{q}_0 = \tfrac12 (1, 1, 1, 1)$、$\mathbf{q}_1 = \tfrac12 (-1, -1, 1, 1)$、$\mathbf{r} = (-5, 5, -1, 1)$ でした。候補 $\mathbf{x}_2 = (1, 3, 3, 5)$ の減少量を求めます。

1. $\mathbf{q}_0$、$\mathbf{q}_1$ との内積は 6 と 2 なので、射影は $6\,\mathbf{q}_0 + 2\,\mathbf{q}_1 = (2, 2, 4, 4)$ です。新しい成分は $\mathbf{z}_2 = (-1, 1, -1, 1)$ です。
2. もとの当てはめは変わらないので、$\mathbf{r}$ から $\mathbf{z}_2$ の定数倍を引くだけです。
3. $\mathbf{z}_2^T\mathbf{r} = 5 + 5 + 1 + 1 = 12$、$\|\mathbf{z}_2\|^2 = 4$ なので、$\hat\gamma = 3$、減少量は $12^2 / 4 = 36{#toy_gain}$ です。

検算すると、新しい残差は $\mathbf{r} - 3\,\mathbf{z}_2 = (-2, 2, 2, -2)$ で、RSS は 52{#toy_before} から 16{#toy_after} に下がっています。
"""

# %% [markdown] role="skip"
r"""
**Your turn.** A second candidate is $\mathbf{x}_3 = (2, 0, 3, 3)$. Find its gain in the same model. Should $\mathbf{x}_2$ or $\mathbf{x}_3$ enter?

<details><summary>Answer</summary>

The projection of $\mathbf{x}_3$ is $4\,\mathbf{q}_0 + 2\,\mathbf{q}_1 = (1, 1, 3, 3)$, so $\mathbf{z}_3 = (1, -1, 0, 0)$. Then $\mathbf{z}_3^T\mathbf{r} = -10$ and $\|\mathbf{z}_3\|^2 = 2$, and the gain is $(-10)^2 / 2 = 50{#toy_other}$. So $\mathbf{x}_3$ enters. The minus sign does no harm: it only makes $\hat\gamma$ negative.

</details>
--- ja ---
**やってみましょう**。もう 1 つの候補は $\mathbf{x}_3 = (2, 0, 3, 3)$ です。同じモデルに加えたときの減少量を求めてください。$\mathbf{x}_2$ と $\mathbf{x}_3$ のどちらを加えるべきでしょうか。

<details><summary>答え</summary>

$\mathbf{x}_3$ の射影は $4\,\mathbf{q}_0 + 2\,\mathbf{q}_1 = (1, 1, 3, 3)$ なので、$\mathbf{z}_3 = (1, -1, 0, 0)$ です。$\mathbf{z}_3^T\mathbf{r} = -10$、$\|\mathbf{z}_3\|^2 = 2$ なので、減少量は $(-10)^2 / 2 = 50{#toy_other}$ です。加えるのは $\mathbf{x}_3$ です。内積が負でも問題はなく、$\hat\gamma$ が負になるだけです。

</details>
"""

# %% [markdown] role="skip"
r"""
If you try numbers of your own, a length may be an awkward square root. You can avoid it by keeping each $\mathbf{z}$ as it is. Since $\mathbf{q} = \mathbf{z} / \|\mathbf{z}\|$, the projection $(\mathbf{q}^T\mathbf{x})\,\mathbf{q}$ equals $(\mathbf{z}^T\mathbf{x} / \|\mathbf{z}\|^2)\,\mathbf{z}$, which needs only the squared length. For $\mathbf{x}_2$ and $\mathbf{z}_1 = (-2, -2, 2, 2)$ this is $\tfrac{8}{16}\,\mathbf{z}_1 = (-1, -1, 1, 1)$, the same as $2\,\mathbf{q}_1$.
--- ja ---
自分で選んだ数値で試すと、長さに平方根が残ることがあります。そのときは、$\mathbf{z}$ を長さで割らずに使うと楽です。$\mathbf{q} = \mathbf{z} / \|\mathbf{z}\|$ なので、射影 $(\mathbf{q}^T\mathbf{x})\,\mathbf{q}$ は $(\mathbf{z}^T\mathbf{x} / \|\mathbf{z}\|^2)\,\mathbf{z}$ に等しく、長さの 2 乗だけで計算できます。$\mathbf{x}_2$ と $\mathbf{z}_1 = (-2, -2, 2, 2)$ なら $\tfrac{8}{16}\,\mathbf{z}_1 = (-1, -1, 1, 1)$ で、$2\,\mathbf{q}_1$ と一致します。
"""

# %% claims=true
toy = np.array([[1, 1, 5, 5], [1, 3, 3, 5], [2, 0, 3, 3]]).T
toy_y = np.array([1, 11, 9, 11])
toy_Q = np.array([[1, 1, 1, 1], [-1, -1, 1, 1]]).T / 2
toy_X = textbook.with_ones(toy[:, :1])
assert np.allclose(toy_Q.T @ toy_Q, np.eye(2))
assert np.allclose(toy_Q @ [[2, 6], [0, 4]], toy_X)
assert np.allclose(toy_Q.T @ np.c_[toy_y, toy[:, 1:]], [[16, 6, 4], [4, 2, 2]])
assert np.allclose(textbook.least_squares(toy_X, toy_y), [5, 1])
toy_r = toy_y - toy_X @ [5, 1]
toy_Z = toy[:, 1:] - toy_Q @ toy_Q.T @ toy[:, 1:]
assert np.allclose(toy_r, [-5, 5, -1, 1])
assert np.allclose(toy_Z.T, [[-1, 1, -1, 1], [1, -1, 0, 0]])
assert np.allclose(toy_r @ toy_Z, [12, -10])
toy_z1 = toy[:, 0] - toy[:, 0].mean()
assert toy_z1 @ toy[:, 1] == 8 and toy_z1 @ toy_z1 == 16
toy_larger = textbook.with_ones(toy[:, :2])
assert np.allclose(textbook.least_squares(toy_larger, toy_y), [0.5, -0.5, 3])
assert np.allclose(toy_y - toy_larger @ [0.5, -0.5, 3], [-2, 2, 2, -2])
one, with_two, with_three = (textbook.rss(toy, toy_y, S) for S in ([0], [0, 1], [0, 2]))
quoted(toy_before=one, toy_after=with_two, toy_gain=one - with_two, toy_other=one - with_three)

# %% [markdown] role="slide"
r"""
### The same steps on the map

Now leave the four rows, and return to the cement data. Stand in the box `x4`, whose RSS is 883.9{#x4}. The computer has taken the inner products over the 13 rows, and a pencil can do the rest.

| Candidate | $\mathbf{z}_j^T\mathbf{r}$ | $\lVert\mathbf{z}_j\rVert^2$ | Gain | RSS after adding it |
|---|---|---|---|---|
| `x1` | 561.9{#inner_x1} | 390.2{#length_x1} | 809.1{#gain_x1} | 74.8{#x1x4} |
| `x2` | 48.2{#inner_x2} | 155.0{#length_x2} | 15.0{#gain_x2} | 868.9{#x2x4} |
| `x3` | −590.2{#inner_x3} | 491.9{#length_x3} | 708.1{#gain_x3} | 175.7{#x3x4} |

For `x1`, the gain is $561.9{#inner_x1}^2 / 390.2{#length_x1} \approx 809{#gain_x1}$. Subtracting each gain from 883.9{#x4} gives the last column (rounding can change the last digit). These are the numbers in the three boxes that the search can reach from `x4`, and we have fitted none of them.
--- ja ---
### 同じ手順を地図の上で

4 行の例を離れて、セメントデータに戻ります。`x4` の箱（RSS は 883.9{#x4}）にいるとします。13 行分の内積は計算機で求めました。残りは手で計算できます。

| 候補 | $\mathbf{z}_j^T\mathbf{r}$ | $\lVert\mathbf{z}_j\rVert^2$ | 減少量 | 追加後の RSS |
|---|---|---|---|---|
| `x1` | 561.9{#inner_x1} | 390.2{#length_x1} | 809.1{#gain_x1} | 74.8{#x1x4} |
| `x2` | 48.2{#inner_x2} | 155.0{#length_x2} | 15.0{#gain_x2} | 868.9{#x2x4} |
| `x3` | −590.2{#inner_x3} | 491.9{#length_x3} | 708.1{#gain_x3} | 175.7{#x3x4} |

`x1` の減少量は $561.9{#inner_x1}^2 / 390.2{#length_x1} \approx 809{#gain_x1}$ です。883.9{#x4} から各減少量を引いたものが表の右端の列で、`x4` から進める 3 つの箱の値に一致します。どの箱も当てはめずに求まりました（丸めのため、手計算とは最後の桁がずれることがあります）。
"""

# %% [markdown]
r"""
Look at `x2`. At the first step it would have gained 1809{#x2_alone}, almost as much as `x4`. Now it gains only 15{#gain_x2}. The two inputs have a correlation of −0.97{#twins}, so most of `x2` repeats `x4`. What remains is its new part $\mathbf{z}_j$, and here that is almost orthogonal to the residual. **Only the new part of a candidate counts.**
--- ja ---
`x2` に注目してください。最初の 1 歩なら、減少量は 1809{#x2_alone} で、`x4` とほぼ同じでした。それがいまは 15{#gain_x2} しかありません。2 つの変数の相関は −0.97{#twins} なので、`x2` の大部分は `x4` と重なっています。残るのは新しい成分 $\mathbf{z}_j$ だけで、ここではそれが残差とほぼ直交しています。**候補は、新しい成分だけで評価されます**。
"""


# %% claims=true
def box(*numbers):
    return textbook.rss(cement, heat, [number - 1 for number in numbers])


assert textbook.forward_stepwise(cement, heat)[-1] == [3, 0, 1, 2]
assert textbook.best_subset(cement, heat)[1:4] == [[3], [0, 1], [0, 1, 3]]
assert forward_stepwise(cement, heat).models_visited == 11
quoted(x4=box(4), x1x2=box(1, 2), x2_alone=box() - box(2), twins=cement.x2.corr(cement.x4))
Q, _ = np.linalg.qr(textbook.with_ones(cement.x4))
r = heat - Q @ (Q.T @ heat)
for j in 1, 2, 3:
    x = cement[f"x{j}"]
    z = x - Q @ (Q.T @ x)
    quoted(**{f"inner_x{j}": z @ r, f"length_x{j}": z @ z})
    assert j != 2 or abs(np.corrcoef(z, r)[0, 1]) < 0.15
    quoted(**{f"gain_x{j}": (z @ r) ** 2 / (z @ z), f"x{j}x4": box(j, 4)})

# %% [markdown] role="skip"
r"""
### Exercise: pick the next input

Write `my_next(Q, r, candidates)`, with `Q` and `r` as above. Each column of `candidates` is an input outside the model, neither centred nor scaled. Return the index, from 0, of the one that lowers RSS most.
--- ja ---
### 演習：次の変数を選ぶ

`my_next(Q, r, candidates)` を書いてください。`Q` と `r` は上のとおりです。`candidates` の各列はモデルに入っていない変数で、中心化も標準化もされていません。RSS を最も減らす列の番号（0 始まり）を返します。
"""


# %%
def my_next(Q, r, candidates):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("3.9", my_next)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

`Q @ (Q.T @ candidates)` projects all the columns at once.

</details>
--- ja ---
<details><summary>ヒント</summary>

`Q @ (Q.T @ candidates)` で、すべての列を一度に射影できます。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_next(Q, r, candidates):
    Z = candidates - Q @ (Q.T @ candidates)
    gains = (r @ Z) ** 2 / np.sum(Z**2, axis=0)
    return gains.argmax()
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### Updating for the next step

Once $\mathbf{x}_j$ has won, we need not start again. The matrix $\mathbf{Q}$ just gets one more column, $\mathbf{q} = \mathbf{z}_j / \|\mathbf{z}_j\|$.

The residual $\mathbf{r}$, and the new part $\mathbf{z}_l$ of every other candidate $\mathbf{x}_l$, must now be made orthogonal to all the columns. They are already orthogonal to the old ones. So we subtract only their projections onto the new column. The arrow means "is replaced by":

$$
\mathbf{r} \leftarrow \mathbf{r} - (\mathbf{q}^T\mathbf{r})\,\mathbf{q}, \qquad \mathbf{z}_l \leftarrow \mathbf{z}_l - (\mathbf{q}^T\mathbf{z}_l)\,\mathbf{q} .
$$
--- ja ---
### 次のステップのための更新

$\mathbf{x}_j$ を加えると決まったあとも、最初からやり直す必要はありません。$\mathbf{Q}$ に $\mathbf{q} = \mathbf{z}_j / \|\mathbf{z}_j\|$ を 1 列足すだけです。

残差 $\mathbf{r}$ と、ほかの各候補 $\mathbf{x}_l$ の新しい成分 $\mathbf{z}_l$ は、すべての列に直交させる必要があります。もとの列とはすでに直交しているので、新しい列への射影を引くだけで済みます。矢印は「右辺で置き換える」という意味です。

[same]
"""

# %% [markdown]
r"""
To check this on the four rows, suppose that we add $\mathbf{x}_2$, whose new residual we already know. Then $\mathbf{q} = \tfrac12 (-1, 1, -1, 1)$ and $\mathbf{q}^T\mathbf{r} = 6$. The residual becomes $\mathbf{r} - 6\,\mathbf{q} = (-2, 2, 2, -2)$, as we found before.

How much work is the whole search? A step updates at most $p$ vectors of $N$ numbers each, and there are $p$ steps. So the work grows at most in proportion to $Np^2$, which is written $O(Np^2)$. A single fit of the full model is also $O(Np^2)$. We get the whole path for about the price of one fit.
--- ja ---
4 行の例で確かめましょう。追加後の残差がすでに分かっている $\mathbf{x}_2$ を加えてみると、$\mathbf{q} = \tfrac12 (-1, 1, -1, 1)$、$\mathbf{q}^T\mathbf{r} = 6$ です。残差は $\mathbf{r} - 6\,\mathbf{q} = (-2, 2, 2, -2)$ となり、先ほどの結果と一致します。

探索全体の計算量はどれほどでしょうか。1 ステップで更新するのは、$N$ 次元のベクトルが多くても $p$ 本で、ステップは $p$ 回です。したがって計算量は高々 $Np^2$ に比例し、これを $O(Np^2)$ と書きます。フルモデルを 1 回当てはめる計算量も $O(Np^2)$ です。当てはめ 1 回分ほどの手間で、パス全体が得られるわけです。
"""

# %% [markdown] role="skip"
r"""
### Exercise: the whole search

Write `my_forward(X, y)`. `X` is an $N \times p$ array with linearly independent columns, $N > p + 1$, and no column of ones; every model has an intercept. Return a list of all $p$ column indices, in the order in which forward stepwise adds them.
--- ja ---
### 演習：探索全体を書く

`my_forward(X, y)` を書いてください。`X` は列が線形独立な $N \times p$ の配列（$N > p + 1$）で、定数項の列は含みません。どのモデルにも切片を入れます。$p$ 個すべての列番号を、変数増加法で加わる順に並べたリストを返してください。
"""


# %%
def my_forward(X, y):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("forward stepwise", my_forward)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

With only the intercept in, $\mathbf{z}_j$ is $\mathbf{x}_j$ minus its mean. Keep a list of the columns that are still outside, and score only those. After each choice, update the residual and every column.

</details>
--- ja ---
<details><summary>ヒント</summary>

切片だけのモデルでは、$\mathbf{z}_j$ は $\mathbf{x}_j$ から平均を引いたものです。まだ選ばれていない列のリストを持っておき、それだけを評価します。1 つ選ぶたびに、残差とすべての列を更新します。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_forward(X, y):
    Z = X - X.mean(axis=0)
    r = y - y.mean()
    order = []
    outside = list(range(X.shape[1]))
    while outside:
        candidates = Z[:, outside]
        gains = (r @ candidates) ** 2 / np.sum(candidates**2, axis=0)
        j = outside.pop(gains.argmax())
        order.append(j)
        q = Z[:, j] / np.linalg.norm(Z[:, j])
        r = r - (q @ r) * q
        Z = Z - np.outer(q, q @ Z)
    return order
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
Here is the algorithm. The columns of `Z` are the vectors $\mathbf{z}_j$, and any that are zero are skipped. The cell after the listing confirms that the package's `forward_stepwise` takes the same path, on the salaries of chapter 4's baseball players.
--- ja ---
アルゴリズムは次のとおりです。`Z` の各列が $\mathbf{z}_j$ で、0 とみなせるものは飛ばします。コードの下のセルでは、パッケージの `forward_stepwise` も同じパスをたどることを、第 4 章の野球選手の年俸のデータで確かめます。
"""

# %%
show_source(textbook.forward_stepwise)

# %%
players, salary = load_hitters()
path = forward_stepwise(players, salary)
subsets = textbook.forward_stepwise(players, salary)
np.allclose(path.rss, [textbook.rss(players, salary, S) for S in subsets])

# %% claims=true
X = players.to_numpy()
y = salary.to_numpy()
quoted(scored=path.models_visited, subsets=2 ** X.shape[1])

# %% [markdown] role="slide"
r"""
## Why search less?

At each size, the RSS of forward stepwise is never lower than that of the best subset, and it may be higher. The book gives two reasons to use it anyway.

- **Computation.** We can always compute its path, even when $p$ is much larger than $N$.
- **Variance.** It compares far fewer subsets, so it has fewer chances to find one that fits the noise by luck. So its fit should change less from sample to sample (lower variance), though it may be further from the truth on average (more bias).

That is why, on new rows, it can predict better than best subset. But the lower variance is a tendency, not a theorem.
--- ja ---
## 探索を減らす理由

変数増加法の RSS は、どのサイズでも、最良部分集合の RSS と同じか、それより大きくなります。それでも使う理由を、原著は 2 つ挙げます。

- **計算**：$p$ が $N$ よりはるかに大きくても、パスを必ず計算できます。
- **バリアンス**：比べる部分集合がずっと少ないので、偶然ノイズに合うものを拾う機会も減ります。真の値からの平均的なずれ（バイアス）は増えるかもしれませんが、標本ごとのばらつき（バリアンス）は下がるはずです。

そのため、新しいデータの予測では最良部分集合選択に勝つことがあります。ただし、バリアンスが下がるのは傾向であって、定理ではありません。
"""

# %% [markdown] role="slide"
r"""
### More inputs than rows

Let us test the first reason. We simulate 50 rows of 1000 inputs, of which only the first three affect the output. The full model has no unique fit, but forward stepwise does not need one.
--- ja ---
### 変数が観測数より多いとき

1 つ目の理由を試しましょう。50 行、1000 変数の人工データを作ります。目的変数に影響するのは、最初の 3 変数だけです。フルモデルの当てはめは一意に決まりませんが、変数増加法にフルモデルは要りません。
"""

# %% role="with" show_code=true
rng = np.random.default_rng(0)
wide_X = rng.normal(size=(50, 1000))
truth = wide_X[:, :3] @ [4, -3, 2]
noise = rng.normal(scale=1, size=len(wide_X))
wide = forward_stepwise(wide_X, truth + noise)
print("k = 3:", wide.variables(3))
some_sizes = [0, 1, 2, 3, 10, 20, 49]
wide.rss.filter(some_sizes).round(1).to_frame("RSS").T

# %% [markdown]
r"""
The search finds the three true inputs first. After that, RSS goes on falling, but only because the search is fitting the noise. It reaches zero at $k = 49$, where 49 slopes and the intercept fit the 50 points exactly. Once again, RSS cannot tell us where to stop.
--- ja ---
探索は、まず真の 3 変数を見つけます。その後も RSS は下がり続けますが、それはノイズに合わせているだけです。$k = 49$ では、49 個の傾きと切片が 50 個の点にぴったり合い、RSS は 0 になります。ここでも、どこで止めるべきかは RSS からは分かりません。
"""

# %% claims=true
assert wide.variables(3) == ["x1", "x2", "x3"] and wide.index[-1] == 49 and wide.rss[49] < 1e-9

# %% [markdown] role="slide"
r"""
## Take-aways

- Forward stepwise adds the input with the largest gain, $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$. Only $\mathbf{z}_j$, the part that is new to the model, counts.
- It is greedy: it cannot undo a choice or look ahead, so it can miss the best subset.
- Its whole path costs $O(Np^2)$, and it works when $p \ge N$.
--- ja ---
## まとめ

- 変数増加法は、RSS の減少量 $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$ が最大の変数を加えます。評価されるのは、モデルにとって新しい成分 $\mathbf{z}_j$ だけです。
- 貪欲法なので、選択の取り消しも先読みもできず、最良の部分集合を逃すことがあります。
- パス全体の計算量は $O(Np^2)$ で、$p \ge N$ でも使えます。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** Does forward stepwise add the inputs in the order of their correlation with the response?

<details><summary>Answer</summary>

Only the first input is sure to follow that order, by absolute correlation. After that, an input is judged by what it adds to the model.

</details>
--- ja ---
## 理解度チェック

**1.** 変数増加法は、目的変数との相関が強い順に説明変数を加えるのでしょうか。

<details><summary>答え</summary>

相関の絶対値の順になると保証されるのは、最初の 1 つだけです。その後は、モデルに何を付け加えられるかで評価されます。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** In step 2 of the proof, the old part of the fit stayed as it was. So do the earlier inputs keep their slopes?

<details><summary>Answer</summary>

No. What stays is the coefficients on the columns of $\mathbf{Q}$. We add $\hat\gamma\,\mathbf{z}_j$, and $\mathbf{z}_j$ is $\mathbf{x}_j$ minus a combination of the earlier columns, so the slopes of those columns change.

In our four rows, $\mathbf{z}_2 = \mathbf{x}_2 - 1.5\,\mathbf{x}_0 - 0.5\,\mathbf{x}_1$. Adding $3\,\mathbf{z}_2$ changes the slope of $\mathbf{x}_1$ from 1 to $1 - 3 \times 0.5 = -0.5$.

</details>
--- ja ---
**2.** 証明のステップ 2 では、もとの当てはめの部分は変わりませんでした。では、先に入った変数の傾きも変わらないのでしょうか。

<details><summary>答え</summary>

変わります。変わらないのは、$\mathbf{Q}$ の列に対する係数です。加えるのは $\hat\gamma\,\mathbf{z}_j$ です。$\mathbf{z}_j$ は、先に入った列の線形結合を $\mathbf{x}_j$ から引いたものなので、その分だけそれらの列の傾きが動きます。

4 行の例では $\mathbf{z}_2 = \mathbf{x}_2 - 1.5\,\mathbf{x}_0 - 0.5\,\mathbf{x}_1$ です。$3\,\mathbf{z}_2$ を加えると、$\mathbf{x}_1$ の傾きは 1 から $1 - 3 \times 0.5 = -0.5$ に変わります。

</details>
"""

# %% claims=true
assert np.allclose(toy_Z[:, 0], toy_larger @ [-1.5, -0.5, 1])

# %% [markdown] role="skip"
r"""
**Next:** [6. Backward-stepwise selection](06_backward_stepwise.ipynb) starts from the other end.
--- ja ---
**次の章**：[6. 変数減少法](06_backward_stepwise.ipynb)では反対側から出発します。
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
### Watch the search

**How much does the greedy search lose on a larger problem?** In Hitters, `CRBI` correlates most with salary, so it enters first. `CRuns` has the second strongest correlation.

> **Predict.** When does `CRuns` enter: second, third to fifth, or later? Does the search miss the best subset at no size, a few, or most?
--- ja ---
### 探索の様子を見る

**もっと大きな問題では、貪欲法はどれほど損をするのでしょうか。** Hitters で年俸との相関が最も強いのは `CRBI` で、これが最初に入ります。2 位は `CRuns` です。

> **予想してみましょう。** `CRuns` が入るのは、2 番目、3〜5 番目、6 番目以降のどれでしょうか。最良を逃すサイズは、ない、少しある、大半、のどれでしょうか。
"""

# %% [markdown]
r"""
Watch what happens to the career totals, whose names begin with C, once the first of them is in. Each bar is a candidate's gain, as a share of the largest gain. On the right, TSS is the total sum of squares, which is the RSS at $k = 0$. The lower panel magnifies the difference between the two curves.
--- ja ---
名前が C で始まる通算成績が、そのうち 1 つが入ったあとにどうなるかに注目してください。棒の長さは、各候補の RSS の減少量を、最大の減少量で割った値です。右の図の TSS は全平方和、つまり $k = 0$ での RSS です。右下の図は、2 本の曲線の差を拡大したものです。
"""

# %% [markdown] on_screen=true
r"""
Press Play to add one input at a time.
--- ja ---
再生ボタンを押すと、変数が 1 つずつ加わります。
"""


# %% folded=true
# Drawing: each candidate's gain, beside the path so far --- ja --- 描画：各候補の減少量と、そこまでのパス
def forward_path(X, y, search=lambda X, y: textbook.forward_stepwise(X, y)[-1]):
    # search(X, y) gets arrays, and lists all the columns in their order of entry. --- ja --- search(X, y) は配列を受け取り、すべての列を入る順に返す。
    X, y = plain_data(X, y)
    names = [literal(name) for name in X]
    X = X.to_numpy()
    p = len(names)
    order = [int(j) for j in search(X.copy(), y.copy())]
    rss = np.array([textbook.rss(X, y, order[:k]) for k in range(p + 1)])
    best = best_subset(X, y).rss.to_numpy()
    excess = 100 * (rss / best - 1)
    key_sizes = sorted({0, 1, int(excess.argmax()), p})
    forward = METHODS["forward stepwise"]
    ring = METHODS["best subset"] | dict(linewidth=1, markersize=8, markerfacecolor="white")
    inside = dict(color=BLACK, marker="s", linestyle="none")

    def stage(fig):
        left, top, bottom = fig.subplot_mosaic("AB;AC").values()
        left.set_yticks(range(p), names, size=11)
        left.set(xlim=(-0.06, 1.02), ylim=(p - 0.4, -0.6))
        left.set_xlabel("gain / largest gain --- ja --- 減少量 ÷ 最大の減少量")
        top.plot(best / best[0], **ring)
        top.set(ylim=(best[-1] / best[0] - 0.08, 1.08), ylabel="RSS / TSS")
        highest = max(excess.max(), 0.1)
        bottom.set(ylim=(-0.1 * highest, 1.2 * highest), xlabel="size k --- ja --- サイズ k")
        bottom.set_ylabel("% above best --- ja --- 最良との差（%）")
        for ax in (top, bottom):
            ax.set(xlim=(-0.6, p + 0.6), xticks=range(0, p + 1, 1 + p // 10))
        styles = {
            "in the model --- ja --- 選択済み": inside,
            "enters next --- ja --- 次に入る": dict(color=RED, linewidth=8),
            "forward stepwise --- ja --- 変数増加法": forward,
            "best subset --- ja --- 最良部分集合選択": ring,
        }
        legend(fig, styles)

    def frame(left, top, bottom, k):
        left.plot([-0.03] * k, order[:k], **inside)
        top.plot(rss[: k + 1] / rss[0], **forward)
        bottom.plot(excess[: k + 1], **forward)
        if k == p:
            return f"All {p} inputs are in: this is the full least-squares fit --- ja --- {p} 変数がすべて入った：フルモデルの最小二乗解"
        colours = [RED if j == order[k] else SKY for j in range(p)]
        gains = _falls_if_switched(X, y, order[:k]).clip(0)
        bars(left, gains / gains.max(), colours, horizontal=True)
        name = names[order[k]]
        gain = _rss_text(gains[order[k]])
        return f"With {k} in the model, {name} enters next: RSS falls by {gain} --- ja --- {k} 個を選択済み。次は {name} が入り、RSS は {gain} 減る"

    return explore(
        frame,
        stage,
        k=play(range(p + 1)),
        key_frames=[{"k": k} for k in key_sizes],
        height=4.5,
        alt_text="Bars of every candidate's gain, beside the RSS of forward stepwise and of the best subsets. --- ja --- 各候補の減少量の棒グラフと、変数増加法および最良部分集合の RSS。",
    )


# %% role="with"
forward_path(players, salary)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

`CRuns` enters eighth, as pictured. It has a correlation of 0.95{#overlap} with `CRBI`, so at first it adds little. The search misses only at $k = 7$ and 8, by 0.18{#seven}% and 0.09{#eight}% of RSS: here it loses almost nothing.

![With seven inputs in, CRuns enters next, and RSS is slightly above the best.](forward_path.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

図のとおり、`CRuns` が入るのは 8 番目です。`CRBI` との相関が 0.95{#overlap} で、新しい情報が少ないからです。最良を逃すのは $k = 7$ と 8 だけで、RSS の差も 0.18{#seven}% と 0.09{#eight}% と、ごくわずかです。

![7 変数が入った時点で次に入るのは CRuns で、RSS は最良をわずかに上回ります。](forward_path.key_frames[2])

</details>
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
Once `my_forward` passes, rerun the next cell, and your code will choose the steps. Try `players[:100], salary[:100]` too.
--- ja ---
`my_forward` が正解になったら、次のセルを実行し直してください。自分のコードが選んだ順序で図が動きます。`players[:100], salary[:100]` でも試してみましょう。
"""

# %%
check("forward stepwise", my_forward) and forward_path(players, salary, search=my_forward)

# %% claims=true
best = best_subset(players, salary)
order = list(players.columns[subsets[-1]])
strongest = players.corrwith(salary).abs().nlargest(2)
quoted(overlap=players.CRBI.corr(players.CRuns))
assert list(strongest.index) == ["CRBI", "CRuns"]
quoted(seven=100 * (path.rss[7] / best.rss[7] - 1), eight=100 * (path.rss[8] / best.rss[8] - 1))
assert order[:2] == ["CRBI", "Hits"] and order[6:8] == ["CWalks", "CRuns"]
assert [k for k in path.index if path.variables(k) != best.variables(k)] == [7, 8]
assert "CRBI" in best.variables(6) and "CRBI" not in best.variables(7)
before, after = (_falls_if_switched(X, y, subsets[k])[subsets[8][-1]] for k in (6, 7))
assert after > 3 * before

# %% [markdown] role="slide"
r"""
### Be the search

**Can you do better than the greedy search?** The Credit data have the card balances of 400{#holders} simulated customers, and 11 inputs, such as income and credit limit.

> **Predict.** Add the input with the largest gain, four times. How many of your four are among the best four?
--- ja ---
### 自分で探索する

**貪欲法よりうまく選べるでしょうか。** Credit は、顧客 400{#holders} 人のカード残高を、収入や利用限度額など 11 個の説明変数から予測する人工データです。

> **予想してみましょう。** RSS を最も減らす変数を、1 つずつ 4 個まで加えます。そのうち何個が、最良の 4 変数に含まれるでしょうか。
"""

# %% [markdown]
r"""
The left panel shows what each move would do, as a percentage of your present RSS. A bar to the right is the gain from adding an input. A bar to the left is the rise from dropping one, which forward stepwise never does. The right panel shows how far your RSS lies above the best of its size. Both axes of percentages are logarithmic above 1%.
--- ja ---
左の図は、それぞれの操作で RSS がどれだけ変わるかを、現在の RSS に対する割合で示します。右向きの棒は、その変数を加えたときの減少量です。左向きの棒は外したときの増加量で、これは変数増加法にはできない操作です。右の図は、自分の RSS が同じサイズの最良をどれだけ上回るかを示します。割合の軸はどちらも、1% より上が対数目盛です。
"""

# %% [markdown] on_screen=true
r"""
Tick an input to add it, and untick it to drop it. Try to land on the star.
--- ja ---
チェックを入れると変数が加わり、外すと除かれます。星印を目指しましょう。
"""


# %% folded=true
# Drawing: what adding or dropping each input would do --- ja --- 描画：各変数を加えたとき、外したときの変化
def be_the_search(X, y, size=4):
    X, y = plain_data(X, y)
    names = list(X)
    p = len(names)
    best = best_subset(X, y)
    greedy = forward_stepwise(X, y)
    X = X.to_numpy()
    size = min(size, p)
    one_more = greedy.variables(min(size + 1, p))
    two_more = greedy.variables(min(size + 2, p))
    routes = [greedy.variables(size), one_more, best.variables(size)]
    yours = dict(color=BLUE, marker="D", markersize=9, linestyle="none")
    goal = dict(color=BLACK, marker="*", markersize=24, markerfacecolor="none", linestyle="none")
    colours = {
        "gain if added --- ja --- 加えたときの減少量": SKY,
        "largest gain --- ja --- 最大の減少量": RED,
        "loss if dropped --- ja --- 外したときの増加量": GREY,
    }

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        reach = max(150, 150 * best.rss.iloc[0] / best.rss.iloc[-1])
        left.set_xscale("symlog", linthresh=1)
        ticks = [-1000, -100, -10, -1, 0, 1, 10, 100]
        left.set_xticks(ticks, np.abs(ticks))
        left.set_yticks(range(p), map(literal, names), size=12)
        left.set(xlim=(-reach, 150), ylim=(p - 0.4, -0.6))
        left.set_xlabel(
            "← loss      % of RSS      gain → --- ja --- ← 増加      RSS の変化（%）      減少 →"
        )
        left.axvline(0, color=BLACK, linewidth=1)
        right.set_yscale("symlog", linthresh=1)
        right.set_yticks([0, 1, 10, 100, 1000], [0, 1, 10, 100, 1000])
        right.set_xticks(range(0, p + 1, 1 + p // 10))
        right.set(xlim=(-0.6, p + 0.6), ylim=(-0.5, reach))
        right.set(
            xlabel="size k --- ja --- サイズ k", ylabel="% above best --- ja --- 最良との差（%）"
        )
        right.axhline(0, color=PALE)
        right.plot(size, 0, **goal)
        for ax in (left, right):
            ax.minorticks_off()
        styles = {label: dict(color=colour, linewidth=8) for label, colour in colours.items()}
        marks = {
            "your subset --- ja --- 現在地": yours,
            "goal --- ja --- 目標": goal | dict(markersize=14),
        }
        legend(fig, styles | marks)

    def frame(left, right, inputs):
        S = [names.index(name) for name in inputs]
        k = len(S)
        rss = textbook.rss(X, y, S)
        fall = _falls_if_switched(X, y, S)
        shades = [RED if gain == fall.max() else SKY for gain in fall]
        for j in S:
            shades[j] = GREY
        bars(left, 100 * fall / rss, shades, horizontal=True)
        excess = 100 * (rss / best.rss[k] - 1)
        right.plot(k, excess, **yours)
        fit = f"Size {k}: RSS {_rss_text(rss)} --- ja --- サイズ {k}：RSS は {_rss_text(rss)}"
        if excess < 1e-7:
            return f"{fit}, the best of its size --- ja --- {fit} で、このサイズの最良"
        return f"{fit}, {excess:,.2f}% above the best --- ja --- {fit} で、最良を {excess:,.2f}% 上回る"

    return explore(
        frame,
        stage,
        inputs=titled("inputs --- ja --- 説明変数", switches(names)),
        deck={"inputs": two_more + best.variables(size)},
        key_frames=[{"inputs": route} for route in routes],
        height=4,
        alt_text="The change in RSS from adding or dropping each input, beside your subset's distance from the best of its size. --- ja --- 各変数を加えたり外したりしたときの RSS の変化と、自分の部分集合と同じサイズの最良のものとの差。",
    )


# %% role="with"
be_the_search(*load_credit())

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Three. You take `Rating`, `Income`, `StudentYes` and `Limit`, and end 3.0%{#credit} above the best RSS. `Rating` was right at first. At size 4, its near copy `Limit` (correlation 0.997{#twins_credit}) does better with `Cards`, and the search cannot take `Rating` back.

![The four greedy choices lie above the star that marks the best four.](be_the_search.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

3 個です。`Rating`、`Income`、`StudentYes`、`Limit` を選ぶと、RSS は最良を 3.0%{#credit} 上回ります。最初は `Rating` が正解でした。サイズ 4 では、そのほぼ複製（相関 0.997{#twins_credit}）の `Limit` と `Cards` の組が勝りますが、`Rating` はもう外せません。

![貪欲に選んだ 4 変数は、最良の 4 変数を示す星印より上にあります。](be_the_search.key_frames[0])

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>How to reach the star</summary>

Add a fifth input, and then drop one. In the greedy model of four, dropping `Limit` would raise RSS less than dropping `Rating`. Once `Cards` is in, it is the other way round, and dropping `Rating` lands on the star. Chapter 6 has a search that can both add and drop.

</details>
--- ja ---
<details><summary>星印への行き方</summary>

5 個目を加えてから、1 個外します。貪欲に選んだ 4 変数のモデルでは、`Rating` を外すより `Limit` を外すほうが、RSS の増加は小さく済みます。`Cards` が入るとこれが逆転し、`Rating` を外せば星印に着きます。追加も削除もできる探索は、第 6 章で扱います。

</details>
"""

# %% claims=true
cards, balance = load_credit()
five = textbook.forward_stepwise(cards.to_numpy(), balance.to_numpy(), 5)[-1]
assert list(cards.columns[five]) == ["Rating", "Income", "StudentYes", "Limit", "Cards"]
assert _falls_if_switched(cards, balance, five)[five].argmax() == 0
assert _falls_if_switched(cards, balance, five[:4])[five[:4]].argmax() == 3
best_cards = best_subset(cards, balance)
assert set(best_cards.variables(4)) == set(cards.columns[five[1:]])

quoted(credit=forward_stepwise(cards, balance).rss[4] / best_cards.rss[4] - 1)
quoted(holders=len(cards), twins_credit=cards.Limit.corr(cards.Rating))

# %% [markdown] role="slide"
r"""
### A second proof: the block inverse

**Can we get the gain from the normal equations instead?** Let $\mathbf{X}_k$ hold the current model's columns. Put $A = \mathbf{X}_k^T\mathbf{X}_k$, $b = \mathbf{X}_k^T\mathbf{x}_j$ and $d = \mathbf{x}_j^T\mathbf{x}_j$. The number $s = d - b^T A^{-1} b$ is called the **Schur complement**. The larger model needs this inverse:

$$
\begin{pmatrix} A & b \\ b^T & d \end{pmatrix}^{-1} = \begin{pmatrix} A^{-1} + A^{-1} b\, b^T A^{-1} / s & -A^{-1} b / s \\ -b^T A^{-1} / s & 1/s \end{pmatrix} .
$$

Now $\mathbf{X}_k A^{-1}\mathbf{X}_k^T$ and $\mathbf{Q}\mathbf{Q}^T$ are the same projection, so $b^TA^{-1}b = \|\mathbf{Q}\mathbf{Q}^T\mathbf{x}_j\|^2$. By Pythagoras,

$$
s = \|\mathbf{x}_j\|^2 - \|\mathbf{Q}\mathbf{Q}^T\mathbf{x}_j\|^2 = \|\mathbf{z}_j\|^2 .
$$
--- ja ---
### 別証明：ブロック行列の逆行列

**減少量は、正規方程式からも導けるでしょうか。** 現在のモデルの列を $\mathbf{X}_k$ とし、$A = \mathbf{X}_k^T\mathbf{X}_k$、$b = \mathbf{X}_k^T\mathbf{x}_j$、$d = \mathbf{x}_j^T\mathbf{x}_j$ とおきます。数 $s = d - b^T A^{-1} b$ は**シューア補元**（Schur complement、行列の場合はシューア補行列）と呼ばれます。追加後のモデルに必要な逆行列は次のとおりです。

[same]

$\mathbf{X}_k A^{-1}\mathbf{X}_k^T$ と $\mathbf{Q}\mathbf{Q}^T$ は同じ射影なので $b^TA^{-1}b = \|\mathbf{Q}\mathbf{Q}^T\mathbf{x}_j\|^2$ で、三平方の定理から次を得ます。

[same]
"""

# %% [markdown]
r"""
To check the inverse, multiply it on the left by the original matrix. The top-left block of the product, for instance, is $\mathbf{I} + b\,b^TA^{-1}/s - b\,b^TA^{-1}/s = \mathbf{I}$, and the bottom-right is $(d - b^TA^{-1}b)/s = 1$.
--- ja ---
逆行列であることは、もとの行列を左から掛ければ確かめられます。たとえば積の左上のブロックは $\mathbf{I} + b\,b^TA^{-1}/s - b\,b^TA^{-1}/s = \mathbf{I}$、右下は $(d - b^TA^{-1}b)/s = 1$ です。
"""

# %% [markdown] role="subslide"
r"""
Put $u = \mathbf{X}_k^T\mathbf{y}$ and $w = \mathbf{x}_j^T\mathbf{y}$. RSS is $\mathbf{y}^T\mathbf{y}$ minus the squared length of the fit, which is $u^TA^{-1}u$ in the old model, and has the same form in the new one. Subtract, and multiply out the blocks:

$$
\begin{aligned}
\text{gain}_j &= \begin{pmatrix} u^T & w \end{pmatrix} \begin{pmatrix} A & b \\ b^T & d \end{pmatrix}^{-1} \begin{pmatrix} u \\ w \end{pmatrix} - u^TA^{-1}u \\
&= \frac{(b^TA^{-1}u)^2 - 2w\,b^TA^{-1}u + w^2}{s} = \frac{(w - b^TA^{-1}u)^2}{s} .
\end{aligned}
$$
--- ja ---
$u = \mathbf{X}_k^T\mathbf{y}$、$w = \mathbf{x}_j^T\mathbf{y}$ とおきます。RSS は、$\mathbf{y}^T\mathbf{y}$ から当てはめ値の長さの 2 乗を引いたものです。その長さの 2 乗は、もとのモデルでは $u^TA^{-1}u$ で、追加後も同じ形です。差をとり、ブロックごとに展開します。

[same]
"""

# %% [markdown] role="subslide"
r"""
Here $A^{-1}u$ is the current model's $\hat\beta$, so $w - b^TA^{-1}u = \mathbf{x}_j^T(\mathbf{y} - \mathbf{X}_k\hat\beta) = \mathbf{x}_j^T\mathbf{r}$. And $\mathbf{x}_j^T\mathbf{r} = \mathbf{z}_j^T\mathbf{r}$, since $\mathbf{x}_j - \mathbf{z}_j$ lies in the model, to which $\mathbf{r}$ is orthogonal. So the gain is again $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$.
--- ja ---
$A^{-1}u$ は現在のモデルの $\hat\beta$ なので、$w - b^TA^{-1}u = \mathbf{x}_j^T(\mathbf{y} - \mathbf{X}_k\hat\beta) = \mathbf{x}_j^T\mathbf{r}$ です。さらに $\mathbf{x}_j - \mathbf{z}_j$ はモデルの中にあり、$\mathbf{r}$ はモデルに直交するので、$\mathbf{x}_j^T\mathbf{r} = \mathbf{z}_j^T\mathbf{r}$ です。よって、減少量はやはり $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$ になります。
"""

# %% claims=true
# The block inverse, and both forms of the gain, with three inputs in and a fourth to add.
larger = textbook.with_ones(X[:, subsets[4]])
Q, G = np.linalg.qr(larger[:, :4])[0], larger.T @ larger
z, r = (v - Q @ (Q.T @ v) for v in (larger[:, 4], y))
A_inverse, s = np.linalg.inv(G[:4, :4]), z @ z
c = A_inverse @ G[:4, 4:]
inverse = np.block([[A_inverse + c @ c.T / s, -c / s], [-c.T / s, 1 / s]])
assert np.allclose(inverse @ G, np.eye(5), atol=1e-7)
assert np.allclose((r @ np.c_[z, larger[:, 4]]) ** 2 / s, path.rss[3] - path.rss[4])

# %% [markdown] role="slide"
r"""
### Two tempting but wrong scores

**Would a simpler score choose the same inputs?** For Hitters, each row shows what these two would add to the correct model so far.

- **Not orthogonalised:** $(\mathbf{x}_j^T\mathbf{r})^2 / \|\mathbf{x}_j\|^2$, with $\mathbf{x}_j$ centred.
- **Not squared:** $\mathbf{z}_j^T\mathbf{r} / \|\mathbf{z}_j\|$.
--- ja ---
### 正しそうで誤っている 2 つのスコア

**もっと簡単なスコアでも、同じ変数が選ばれるでしょうか。** 表の各行は、Hitters で、そこまでの正しいモデルに、各スコアが何を加えるかを示します。

- **直交化しない**：$(\mathbf{x}_j^T\mathbf{r})^2 / \|\mathbf{x}_j\|^2$（$\mathbf{x}_j$ は中心化済み）。
- **2 乗しない**：$\mathbf{z}_j^T\mathbf{r} / \|\mathbf{z}_j\|$。
"""

# %%
scores = {
    "gain --- ja --- 減少量": lambda x, z, r: (z @ r) ** 2 / (z @ z),
    "not orthogonalised --- ja --- 直交化しない": lambda x, z, r: (x @ r) ** 2 / (x @ x),
    "not squared --- ja --- 2 乗しない": lambda x, z, r: z @ r / np.linalg.norm(z),
}


# %% folded=true
# Layout: the input that each score would add next --- ja --- 表示：各スコアが次に加える変数
def choices(X, y, scores, steps=5):
    X, y = plain_data(X, y)
    steps = min(steps, X.shape[1])
    rows = []
    for S in textbook.forward_stepwise(X, y, steps - 1):
        Q, _ = np.linalg.qr(textbook.with_ones(X.iloc[:, S]))
        outside = (X - X.mean()).drop(columns=X.columns[S])
        Z = outside - Q @ (Q.T @ outside.to_numpy())
        r = y - Q @ (Q.T @ y)
        table = {}
        for name, score in scores.items():
            table[name] = [score(outside[j], Z[j], r) for j in Z]
        rows.append(pd.DataFrame(table, Z.columns).idxmax())
    return pd.DataFrame(rows, pd.RangeIndex(1, steps + 1, name="step --- ja --- ステップ"))


# %% role="with"
choices(players, salary, scores)

# %% [markdown]
r"""
The first has the right numerator, because $\mathbf{r}$ is orthogonal to $\mathbf{x}_j - \mathbf{z}_j$. But its denominator is too large for a candidate that overlaps the model, so at step 5 it overlooks `AtBat`, which overlaps `Hits`. (A gain can even grow as the model does: that of `CRuns` more than triples when `CWalks` enters.) The second forgets that a negative coefficient is as useful as a positive one, so at step 4 it overlooks `DivisionW`.
--- ja ---
1 つ目のスコアは、$\mathbf{r}$ が $\mathbf{x}_j - \mathbf{z}_j$ に直交するので、分子は正しい値です。しかし、モデルと重なる候補では分母が大きすぎるため、5 ステップ目で、`Hits` と重なる `AtBat` を見落とします。（RSS の減少量は、後から大きくなることさえあります。`CRuns` の減少量は、`CWalks` が入ると 3 倍以上になります。）2 つ目は、負の係数も正の係数と同じだけ役に立つことを忘れているので、4 ステップ目で `DivisionW` を見落とします。
"""

# %% claims=true
right, plain, signed = (list(column) for _, column in choices(players, salary, scores).items())
assert right == order[:5] and order[3:5] == ["DivisionW", "AtBat"]
assert plain == [*order[:4], "Walks"] and signed[:4] == [*order[:3], "Walks"]
assert path.coef(4)["DivisionW"] < 0 and players.AtBat.corr(players.Hits) > 0.9

# %% [markdown] role="slide"
r"""
### Is updating really faster?

**How much does Exercise 3.9 save?** A step only extends the decomposition:

$$
\begin{pmatrix} \mathbf{X}_k & \mathbf{x}_j \end{pmatrix} = \begin{pmatrix} \mathbf{Q} & \mathbf{q} \end{pmatrix} \begin{pmatrix} \mathbf{R} & \mathbf{Q}^T\mathbf{x}_j \\ 0 & \|\mathbf{z}_j\| \end{pmatrix} .
$$

Refitting instead takes about $p^2/2$ fits, each up to $O(Np^2)$, so it costs $O(Np^4)$, against $O(Np^2)$.
--- ja ---
### 更新式は本当に速いのか

**演習問題 3.9 の方法で、どれだけ節約できるのでしょうか。** 各ステップでは、QR 分解を次のように広げるだけです。

[same]

更新式なら全体で $O(Np^2)$ ですが、当てはめ直すと、最大 $O(Np^2)$ の計算が約 $p^2/2$ 回で $O(Np^4)$ になります。
"""


# %%
def by_refitting(X, y):
    p = X.shape[1]
    S = []
    for _ in range(p):
        larger_models = [[*S, j] for j in range(p) if j not in S]
        S = min(larger_models, key=lambda T: textbook.rss(X, y, T))
    return S


# %% folded=true
# Simulation: time both on random data --- ja --- シミュレーション：乱数データで両者の時間を測る
def race(refitting, updating, sizes, N=200):
    def milliseconds(search, X, y):
        # Other programs can only slow a run down, so take the best of five. --- ja --- ほかのプログラムの影響では遅くなる一方なので、5 回のうち最短をとる。
        seconds = repeat(partial(search, X, y), number=1, repeat=5)
        return 1000 * min(seconds)

    rng = np.random.default_rng(0)
    rows = {}
    for p in sizes:
        X = rng.normal(size=(N, p))
        y = rng.normal(size=N)
        slow = milliseconds(refitting, X, y)
        fast = milliseconds(updating, X, y)
        rows[p] = {
            "refitting (ms) --- ja --- 当てはめ直し（ms）": slow,
            "updating (ms) --- ja --- 更新式（ms）": fast,
            "ratio --- ja --- 比": slow / fast,
        }
    return pd.DataFrame(rows).T.rename_axis("p").round(1)


# %% [markdown] role="subslide"
r"""
We time both on random data with $N = 200$.
--- ja ---
$N = 200$ の乱数データで、両者の時間を測ります。
"""

# %% role="with"
race(by_refitting, textbook.forward_stepwise, sizes=[5, 15, 40])

# %% [markdown]
r"""
Your times will differ. The ratio should climb with $p$, though perhaps more slowly than $p^2$: at these sizes, much of the time is Python's overhead.
--- ja ---
時間は計算機によって違いますが、比は $p$ とともに大きくなるはずです。この規模では Python 自体の処理に時間の多くが使われるので、伸びは $p^2$ より緩やかかもしれません。
"""

# %% claims=true
assert by_refitting(X, y) == subsets[-1]
# A reader's function drives the figure, whether it is right or wrong.
assert check("forward stepwise", by_refitting)
assert forward_path(players[:100], salary[:100], search=by_refitting).png(k=19)
usual = forward_path(players, salary).png(k=7)
assert forward_path(players, salary, search=by_refitting).png(k=7) == usual
assert forward_path(players, salary, search=lambda X, y: range(19)).png(k=7) != usual

# %% [markdown] role="slide"
r"""
### Does searching less lower the variance?

**Is the book's second reason true?** Both searches choose 5 of 15 inputs from 25 rows. The true mean is proportional to the sum of five inputs, and the noise has variance 1. The **signal-to-noise ratio**, `snr`, is the variance of the true mean over that of the noise.

As in chapter 3, we measure the variance and squared bias of the fitted values over repeated noise. We average over 40 draws of the inputs.
--- ja ---
### 探索を減らすとバリアンスは下がるか

**原著の 2 つ目の理由は本当でしょうか。** 25 行の人工データで、2 つの探索に 15 変数から 5 個を選ばせます。真の平均は 5 つの変数の和に比例し、ノイズの分散は 1 です。`snr` は **SN 比**（signal-to-noise ratio）で、真の平均の分散をノイズの分散で割った値です。

第 3 章と同じく、ノイズを引き直して当てはめ値のバリアンスとバイアスの 2 乗を測ります。さらに、説明変数を 40 回引き直して平均します。
"""


# %% folded=true
# Simulation: variance and squared bias of the two searches --- ja --- シミュレーション：2 つの探索のバリアンスとバイアスの 2 乗
def compare(correlation, snr, seed=0, N=25, p=15, k=5, designs=40, repeats=5):
    """A row for each draw of the inputs, on which both searches meet `repeats` draws of noise."""
    # A row for each draw of the inputs, on which both searches meet `repeats` draws of noise --- ja --- 説明変数を引くたびに 1 行。2 つの探索に同じノイズを repeats 回与える
    rng = np.random.default_rng(seed)
    rows = []
    for _ in range(designs):
        shared = rng.normal(size=(N, 1))
        own = rng.normal(size=(N, p))
        X = np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own
        signal = X[:, :k].sum(axis=1)
        truth = np.sqrt(snr) * signal / signal.std()
        samples = truth + rng.normal(size=(repeats, N))
        row = {}
        for name, search in {"best": best_subset, "forward": forward_stepwise}.items():
            paths = [search(X, y, max_size=k) for y in samples]
            B = np.array([path.coefs().loc[k] for path in paths])
            fits = B @ textbook.with_ones(X).T
            variance = fits.var(axis=0, ddof=1).mean()
            row[name, "variance"] = variance
            # The mean of a few fits still varies, which would otherwise count as bias. --- ja --- 少数の当てはめの平均にはばらつきが残るので、その分をバイアスから引く。
            offset = fits.mean(axis=0) - truth
            row[name, "bias²"] = np.mean(offset**2) - variance / repeats
        rows.append(pd.Series(row))
    return pd.DataFrame(rows)


# %%
trials = {
    "pure noise --- ja --- ノイズのみ": compare(correlation=0, snr=0),
    "strong signal, correlated --- ja --- 強い信号、相関あり": compare(correlation=0.8, snr=5),
    "strong signal, independent --- ja --- 強い信号、独立": compare(correlation=0, snr=5),
}


# %% folded=true
# Drawing: forward stepwise minus best subset --- ja --- 描画：変数増加法と最良部分集合選択の差
def differences(trials):
    titles = {
        "variance": "variance --- ja --- バリアンス",
        "bias²": "bias² --- ja --- バイアスの 2 乗",
    }

    def draw(fig):
        for ax, part in zip(fig.subplots(1, 2, sharex=True, sharey=True), titles):
            gaps = [trial["forward", part] - trial["best", part] for trial in trials.values()]
            mean, se = np.transpose([(gap.mean(), gap.sem()) for gap in gaps])
            ax.axvline(0, color=GREY, linewidth=1)
            ax.errorbar(mean, list(trials), xerr=2 * se, color=BLUE, fmt="o")
            ax.set(title=titles[part], ylim=(len(trials) - 0.5, -0.5))
        fig.supxlabel(
            "forward stepwise − best subset, ± 2 standard errors --- ja --- 変数増加法 − 最良部分集合選択（± 2 標準誤差）",
            size=13,
        )

    alt_text = "The differences in variance and in squared bias between forward stepwise and best subset, in each setting. --- ja --- 各設定での、変数増加法と最良部分集合選択のバリアンスの差とバイアスの 2 乗の差。"
    return picture(draw, height=2.5, alt_text=alt_text)


# %% [markdown] role="subslide"
r"""
Dots left of zero favour forward stepwise. Its variance is slightly lower in two settings, and higher in the third.
--- ja ---
点が 0 より左なら、変数増加法のほうが小さいことを表します。バリアンスは上の 2 つの設定でやや小さく、3 つ目では逆です。
"""

# %% role="with"
differences(trials)

# %% [markdown]
r"""
With correlated inputs, its variance is 0.49{#forward_correlated} against 0.51{#best_correlated}, with no clear change in bias. With independent inputs it is 0.45{#forward_independent} against 0.32{#best_independent}, and the bias is larger too. There best subset finds the true five more often: in so few rows a useless input can look best early on, and forward stepwise cannot drop it. The size of this reversal varies widely with the seed, and a weaker signal removes it, as with `snr=1`. A much stronger signal brings the reversal with correlated inputs too, as with `correlation=0.8, snr=50`.
--- ja ---
説明変数に相関があるとき、変数増加法のバリアンスは、最良部分集合選択の 0.51{#best_correlated} に対して 0.49{#forward_correlated} で、バイアスにはっきりした差はありません。独立なときは 0.32{#best_independent} に対して 0.45{#forward_independent} で、バイアスも大きくなります。この設定では、最良部分集合選択のほうが真の 5 変数をよく当てます。観測数が少ないと役に立たない変数が序盤で最良に見えることがあり、変数増加法はそれを外せないからです。ただし、この逆転の大きさは乱数のシードによってかなり変わり、`snr=1` のように信号を弱めると消えます。逆に、`correlation=0.8, snr=50` のように信号をずっと強くすると、相関があっても逆転が起こります。
"""

# %% claims=true
noise, correlated, independent = trials.values()
quoted(forward_correlated=correlated.forward.variance.mean())
quoted(best_correlated=correlated.best.variance.mean())
quoted(forward_independent=independent.forward.variance.mean())
quoted(best_independent=independent.best.variance.mean())
gaps = [trial.forward - trial.best for trial in trials.values()]
t = pd.DataFrame([gap.mean() / gap.sem() for gap in gaps])
assert t.variance[0] < -2 and t.variance[1] < -2 and t.variance[2] > 2
assert abs(t["bias²"][1]) < 2 < t["bias²"][2]
weak = compare(correlation=0, snr=1).mean()
assert weak.forward.variance < weak.best.variance
strong = compare(correlation=0.8, snr=50).mean()
assert strong.forward.variance > strong.best.variance
found, draws = np.zeros(2), np.random.default_rng(0)
for inputs in draws.normal(size=(100, 25, 15)):
    signal = inputs[:, :5].sum(axis=1)
    response = np.sqrt(5) * signal / signal.std() + draws.normal(size=25)
    found += [
        m(inputs, response, 5).model(5)[0].max() == 4 for m in (best_subset, forward_stepwise)
    ]
assert found[0] > found[1] + 10

# %% [markdown] role="skip"
r"""
### With pencil and paper

**How badly can a greedy search do, and what does the gain measure?**

**A.** Leave out the intercept, and take $\mathbf{y} = (1, 1, 0)^T$ with the inputs $\mathbf{x}_1 = (1, 0, 0)^T$, $\mathbf{x}_2 = (0, 1, 0)^T$ and $\mathbf{x}_3 = (1, 1, 1)^T$. Run two forward steps. What RSS do you reach, and what does the best pair reach?

<details><summary>Answer</summary>

At first the model is empty, so $\mathbf{r} = \mathbf{y}$, $\mathbf{z}_j = \mathbf{x}_j$ and RSS is 2. The gains are 1, 1 and $4/3$, so $\mathbf{x}_3$ enters, leaving $\mathbf{r} = (1, 1, -2)^T/3$ and an RSS of $2/3$. Now $\mathbf{z}_1 = (2, -1, -1)^T/3$, whose gain is $(1/3)^2 / (2/3) = 1/6$; by symmetry $\mathbf{x}_2$ ties. Forward ends at $1/2$. But $\mathbf{y} = \mathbf{x}_1 + \mathbf{x}_2$, so the best pair has an RSS of zero. No fixed factor bounds how much worse the greedy RSS can be.

</details>
--- ja ---
### 紙と鉛筆で

**貪欲な探索はどこまで悪くなりうるでしょうか。減少量は何を測っているのでしょうか。**

**A.** 切片は使わず、$\mathbf{y} = (1, 1, 0)^T$、説明変数を $\mathbf{x}_1 = (1, 0, 0)^T$、$\mathbf{x}_2 = (0, 1, 0)^T$、$\mathbf{x}_3 = (1, 1, 1)^T$ とします。変数増加法で 2 ステップ進めると、RSS はいくらになりますか。最良の 2 変数ではどうでしょうか。

<details><summary>答え</summary>

最初はモデルが空なので $\mathbf{r} = \mathbf{y}$、$\mathbf{z}_j = \mathbf{x}_j$ で、RSS は 2 です。減少量は順に 1、1、$4/3$ なので $\mathbf{x}_3$ が入り、$\mathbf{r} = (1, 1, -2)^T/3$、RSS は $2/3$ になります。次に $\mathbf{z}_1 = (2, -1, -1)^T/3$ で、その減少量は $(1/3)^2 / (2/3) = 1/6$ です。対称性から $\mathbf{x}_2$ も同じ値で、RSS は $1/2$ で終わります。ところが $\mathbf{y} = \mathbf{x}_1 + \mathbf{x}_2$ なので、最良の 2 変数の RSS は 0 です。貪欲法の RSS が最良の何倍以内に収まる、という保証はありません。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Let $\rho_j$ be the correlation between $\mathbf{z}_j$ and $\mathbf{r}$, which is called a *partial correlation*. Show that adding $\mathbf{x}_j$ multiplies RSS by $1 - \rho_j^2$.

<details><summary>Answer</summary>

Both vectors are orthogonal to the column of ones, so they have mean zero, and $\rho_j = \mathbf{z}_j^T\mathbf{r} / (\|\mathbf{z}_j\|\,\|\mathbf{r}\|)$. The gain is therefore $\rho_j^2\|\mathbf{r}\|^2 = \rho_j^2\,\mathrm{RSS}$. Forward stepwise does pick the strongest correlation, but only after the model has been removed from both sides.

</details>
--- ja ---
**B.** $\mathbf{z}_j$ と $\mathbf{r}$ の相関係数を $\rho_j$ とします。これを偏相関係数（partial correlation）といいます。$\mathbf{x}_j$ を加えると RSS が $1 - \rho_j^2$ 倍になることを示してください。

<details><summary>答え</summary>

どちらのベクトルも定数項の列に直交するので平均は 0 で、$\rho_j = \mathbf{z}_j^T\mathbf{r} / (\|\mathbf{z}_j\|\,\|\mathbf{r}\|)$ です。したがって減少量は $\rho_j^2\|\mathbf{r}\|^2 = \rho_j^2\,\mathrm{RSS}$ です。変数増加法はたしかに相関が最も強い変数を選びますが、それは両方からモデルの成分を除いたあとの相関です。

</details>
"""

# %% [markdown] role="skip"
r"""
**C.** You record one input in thousands instead of units. Can the order of entry change?

<details><summary>Answer</summary>

No. Multiplying $\mathbf{x}_j$ by a constant $c \ne 0$ multiplies both the top and the bottom of its gain by $c^2$. There is no need to standardise first.

</details>
--- ja ---
**C.** ある説明変数を千単位で記録し直しました。変数の入る順序は変わりうるでしょうか。

<details><summary>答え</summary>

変わりません。$\mathbf{x}_j$ を $c \ne 0$ 倍すると、減少量の分子も分母も $c^2$ 倍になるからです。あらかじめ標準化する必要はありません。

</details>
"""
