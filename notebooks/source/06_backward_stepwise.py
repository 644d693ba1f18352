# %% [markdown] role="slide"
r"""
# 6. Backward-stepwise selection

**Start with every input. Which one can we drop with the least harm?**

ESL section 3.3.2 and Exercise 3.10, page 58 · core: about 55 minutes to read, 80 with the programs
--- ja ---
# 6. 変数減少法

**すべての説明変数から出発します。除いたときの影響が最も小さいのはどれでしょうか。**

ESL 3.3.2 項と演習問題 3.10、58 ページ · 本編：読むだけで約 55 分、プログラムも書くと約 80 分
"""

# %% [markdown]
r"""
Forward stepwise asks what an input adds to the few that it has chosen so far. We now ask what each input adds to all the others. You will be able to:

- read from a regression table which input to drop (Exercise 3.10);
- say why this search needs $N > p$;
- describe a search that both adds and drops.
--- ja ---
変数増加法は、それまでに選んだ少数の変数と組み合わせて各変数を評価しました。今度は、ほかの全変数と組み合わせて評価します。この章を終えると、次のことができるようになります。

- どの変数を除くべきかを、回帰の結果表から読み取る（演習問題 3.10）。
- この探索に $N > p$ が必要な理由を述べる。
- 追加と削除の両方を行う探索を説明する。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from functools import cache

import numpy as np
import pandas as pd

from seminar_helpers import backward_stepwise, best_subset, forward_stepwise, hybrid_stepwise
from seminar_helpers import least_squares, load_cement, load_credit, load_hitters
from seminar_helpers import load_wages
from seminar_helpers import check, explore, new_sample, picture, play
from seminar_helpers import set_language, show_source, textbook
from seminar_helpers.figures import BLACK, BLUE, GREEN, GREY, ORANGE, PALE, PURPLE, RED, SKY
from seminar_helpers.figures import METHODS, NOW, bars, legend, literal, titled
from seminar_helpers.figures.search_map import search_map
from seminar_helpers.inputs import as_frame
from seminar_helpers.plain_data import plain_data

set_language("en")

# %% [markdown] role="slide"
r"""
## The same search, in reverse

We cross the map of the cement data once more, this time from the right.

1. Start in the box of the full model, which has every input.
2. Look only at the boxes that a line joins to yours, in the column to the left. Each has one input fewer.
3. Move to the one with the lowest RSS, and go back to step 2.

This is **backward-stepwise selection**. Like forward stepwise it is greedy, and its models are nested.
--- ja ---
## 同じ探索を逆向きに

セメントデータの地図を、今度は右から左へ進みます。

1. すべての説明変数を含むフルモデルの箱から出発します。
2. 左隣の列のうち、いまの箱と線でつながった箱だけを見ます。どれも変数が 1 つ少ない箱です。
3. その中で残差平方和（RSS）が最小の箱に進み、手順 2 に戻ります。

これが**変数減少法**（backward-stepwise selection、後向き漸次的選択）です。変数増加法と同じく貪欲法で、モデルは入れ子になります。
"""

# %%
cement, heat = load_cement()

# %% [markdown] role="subslide"
r"""
> **Predict.** Forward stepwise missed the best box at size 2. Walk backward by eye. At which sizes, if any, do you miss the best box?
--- ja ---
> **予想してみましょう。** 変数増加法は、サイズ 2 で最良の箱を逃しました。今度は逆向きに、目でたどってください。最良の箱を逃すとしたら、どのサイズでしょうか。
"""

# %% [markdown] on_screen=true
r"""
Then lower $k$ to check your walk.
--- ja ---
たどり終えたら、$k$ を減らして確かめてください。
"""

# %% role="with"
search_map(cement, heat, "backward")

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Only at size 1. The walk drops `x3` and then `x4`, and so finds the best pair, `x1 x2`. But the best single input is `x4`, which has already gone. So the walk ends with `x2`, whose RSS is 906.3{#x2} against 883.9{#x4}.

![The walk from the full model through x1 x2 x4, x1 x2 and x2.](search_map.key_frames[4])

</details>
--- ja ---
<details><summary>答え</summary>

サイズ 1 だけです。`x3`、`x4` の順に除くので、最良の 2 変数 `x1 x2` に着きます。しかし、最良の 1 変数 `x4` はすでに除かれています。最後に残るのは `x2` で、RSS は最良の 883.9{#x4} に対して 906.3{#x2} です。

![フルモデルから x1 x2 x4、x1 x2、x2 と進む道筋。](search_map.key_frames[4])

</details>
"""

# %% [markdown] role="slide"
r"""
## Exercise 3.10: which input to drop

**The problem.** We have fitted a model, and have its table of slopes and standard errors. Find the input whose removal raises RSS least, without fitting any smaller model.

We call that increase the input's **rise**. Let us look for a rule first. Here is the table of the full model, with each input's rise read from the map: the RSS of the box without that input, minus the RSS of the full model.
--- ja ---
## 演習問題 3.10：どの変数を除くか

**問題**：あるモデルを当てはめ、傾きと標準誤差の表が手元にあります。小さいモデルを 1 つも当てはめずに、除いたときの RSS の増加が最小の変数を見つけてください。

この増加を、その変数の **RSS の増加量**（rise）と呼びます。まずは規則を探してみましょう。フルモデルの表に、地図から読み取った増加量（その変数を除いた箱の RSS と、フルモデルの RSS の差）を添えました。
"""


# %% folded=true
# Layout: slopes and standard errors, beside the rise from really dropping each input --- ja --- 表示：傾きと標準誤差、および各変数を実際に除いたときの RSS の増加量
def slopes_and_rises(X, y):
    X, y = plain_data(X, y)
    fit = least_squares(X, y)
    rises = {}
    for j, name in enumerate(X):
        others = [i for i in range(X.shape[1]) if i != j]
        rises[name] = textbook.rss(X, y, others) - fit.rss
    columns = {
        "slope --- ja --- 傾き": fit.coef,
        "standard error --- ja --- 標準誤差": fit.std_error,
        "rise in RSS --- ja --- RSS の増加量": pd.Series(rises).round(2),
    }
    return pd.DataFrame(columns, index=X.columns).round(3)


# %% role="with"
slopes_and_rises(cement, heat)

# %% [markdown] role="subslide"
r"""
The smallest rise belongs to `x3`, whose slope is also the closest to zero. So is the rule "drop the slope that is closest to zero"? Test it two steps later, in the box `x1 x2`.
--- ja ---
増加量が最小なのは `x3` で、傾きの絶対値も最小です。では、「傾きの絶対値が最小の変数を除く」が規則なのでしょうか。2 歩先の `x1 x2` の箱で試してみます。
"""

# %% role="with"
slopes_and_rises(cement[["x1", "x2"]], heat)

# %% [markdown]
r"""
Here `x1` has the smaller rise, although its slope is more than twice that of `x2`. So the slope alone cannot be the rule. Can you find a rule that fits both tables?
--- ja ---
今度は、`x1` の傾きは `x2` の 2 倍以上あるのに、増加量は `x1` のほうが小さくなっています。傾きだけでは決まらないのです。両方の表に合う規則を見つけられるでしょうか。
"""

# %% [markdown] role="skip"
r"""
### Exercise: pick the input to drop

Write `my_drop(coef, std_error)`. The arrays hold a fit's slopes and their standard errors. Return the index, from 0, of the input to drop. Make a reasoned guess; the proof comes next.
--- ja ---
### 演習：除く変数を選ぶ

`my_drop(coef, std_error)` を書いてください。2 つの配列は、ある当てはめの傾きとその標準誤差です。除くべき変数の番号（0 始まり）を返します。理由を考えて推測してみてください。証明はこのあとに出てきます。
"""


# %%
def my_drop(coef, std_error):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("3.10", my_drop)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Multiplying an input by 1000 divides both its coefficient and its standard error by 1000, and changes no RSS. Reversing its sign changes no RSS either. What combination of the two numbers stays the same under both changes?

</details>
--- ja ---
<details><summary>ヒント</summary>

ある変数を 1000 倍すると、その係数も標準誤差も 1000 分の 1 になりますが、RSS は変わりません。符号を反転しても RSS は変わりません。どちらの操作でも変わらないように、2 つの数を組み合わせてみましょう。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_drop(coef, std_error):
    return np.argmin(np.abs(coef / std_error))
```

In the second table, the slopes divided by their standard errors are 12.1{#pair_x1} and 14.4{#pair_x2}, so `x1` goes.

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

2 つ目の表では、傾きを標準誤差で割った値は 12.1{#pair_x1} と 14.4{#pair_x2} なので、`x1` が除かれます。

</details>
"""

# %% [markdown] role="slide"
r"""
### Dropping undoes adding

A line of the map can be walked in either direction. So the rise from dropping $\mathbf{x}_j$ equals the gain from adding it back, and chapter 5 has a formula for the gain. We will rewrite that formula, in four steps, until it uses only what is in the table.

- $\mathbf{X}$ holds the columns of our model: the ones, and $k$ inputs. Its fit is $\mathbf{y} = \mathbf{X}\hat\beta + \mathbf{r}$.
- $\mathbf{X}_-$ is the same without $\mathbf{x}_j$. This smaller model has its own coefficients $b$, and its own residual $\mathbf{r}_- = \mathbf{y} - \mathbf{X}_- b$.
- $\mathbf{z}_j$ is the new part of $\mathbf{x}_j$: its residual when we regress it on $\mathbf{X}_-$. Like every residual, it is orthogonal to the columns that it was regressed on.
--- ja ---
### 除くことは加えることの逆

地図の線は、どちら向きにもたどれます。ですから、$\mathbf{x}_j$ を除いたときの RSS の増加量は、戻したときの減少量と同じで、その公式は第 5 章にあります。この公式を 4 つのステップで書き換え、表にある数値だけの式にします。

- $\mathbf{X}$ は現在のモデルの列（定数項と $k$ 個の変数）です。その当てはめを $\mathbf{y} = \mathbf{X}\hat\beta + \mathbf{r}$ とします。
- $\mathbf{X}_-$ は、そこから $\mathbf{x}_j$ を除いたものです。この小さいモデルの係数を $b$、残差を $\mathbf{r}_- = \mathbf{y} - \mathbf{X}_- b$ とします。
- $\mathbf{z}_j$ は $\mathbf{x}_j$ の新しい成分、つまり $\mathbf{x}_j$ を $\mathbf{X}_-$ に回帰した残差です。残差なので、$\mathbf{X}_-$ のどの列とも直交します。
"""

# %% [markdown] role="subslide"
r"""
**Step 1. Remove the smaller model's residual from the formula.** Chapter 5's formula, for adding $\mathbf{x}_j$ to the smaller model, is $(\mathbf{z}_j^T\mathbf{r}_-)^2 / \|\mathbf{z}_j\|^2$. We do not know $\mathbf{r}_-$, since we have not fitted that model. But $\mathbf{z}_j$ is orthogonal to every column of $\mathbf{X}_-$, so

$$
\mathbf{z}_j^T\mathbf{r}_- = \mathbf{z}_j^T\mathbf{y} - \underbrace{\mathbf{z}_j^T\mathbf{X}_-}_{0}\,b = \mathbf{z}_j^T\mathbf{y} .
$$

The unknown $b$ has gone, and we are left with

$$
\text{rise}_j = \frac{(\mathbf{z}_j^T\mathbf{y})^2}{\|\mathbf{z}_j\|^2} .
$$
--- ja ---
**ステップ 1：小さいモデルの残差を消去する**。小さいモデルに $\mathbf{x}_j$ を加えるときの減少量は、第 5 章の公式により $(\mathbf{z}_j^T\mathbf{r}_-)^2 / \|\mathbf{z}_j\|^2$ です。小さいモデルは当てはめていないので、$\mathbf{r}_-$ は分かりません。しかし、$\mathbf{z}_j$ は $\mathbf{X}_-$ のどの列とも直交するので、次が成り立ちます。

[same]

未知の $b$ が消え、次の式が残ります。

[same]
"""

# %% [markdown] role="slide"
r"""
### A slope uses only what is new

**Step 2. Bring in the slope.** Write out the fit of our own model, where $\hat\beta_-$ holds all its coefficients except $\hat\beta_j$. (These are usually not the smaller model's $b$.) Then take the inner product of each term with $\mathbf{z}_j$:

$$
\mathbf{y} = \mathbf{X}_- \hat\beta_- + \hat\beta_j\,\mathbf{x}_j + \mathbf{r} .
$$

- The first term gives 0, because $\mathbf{z}_j$ is orthogonal to the columns of $\mathbf{X}_-$.
- The second gives $\hat\beta_j\,\mathbf{z}_j^T\mathbf{x}_j = \hat\beta_j\|\mathbf{z}_j\|^2$. This is because $\mathbf{x}_j$ is $\mathbf{z}_j$ plus a combination of the columns of $\mathbf{X}_-$, and that combination again gives 0.
- The third gives 0, because $\mathbf{z}_j$ is a combination of the columns of $\mathbf{X}$, and $\mathbf{r}$ is orthogonal to all of those.
--- ja ---
### 傾きは新しい成分だけで決まる

**ステップ 2：傾きを使って書き直す**。現在のモデルの当てはめを次のように書き、各項と $\mathbf{z}_j$ の内積をとります。$\hat\beta_-$ は、$\hat\beta_j$ 以外の係数を並べたものです（小さいモデルの係数 $b$ とは、ふつう異なります）。

[same]

- 第 1 項は 0 になります。$\mathbf{z}_j$ は $\mathbf{X}_-$ の列に直交するからです。
- 第 2 項は $\hat\beta_j\,\mathbf{z}_j^T\mathbf{x}_j = \hat\beta_j\|\mathbf{z}_j\|^2$ になります。$\mathbf{x}_j$ は、$\mathbf{z}_j$ に $\mathbf{X}_-$ の列の線形結合を足したもので、その線形結合との内積はやはり 0 だからです。
- 第 3 項は 0 になります。$\mathbf{z}_j$ は $\mathbf{X}$ の列の線形結合で、$\mathbf{r}$ はそのすべてに直交するからです。
"""

# %% [markdown] role="subslide"
r"""
The left side gives $\mathbf{z}_j^T\mathbf{y}$, and on the right only the second term is left:

$$
\mathbf{z}_j^T\mathbf{y} = \hat\beta_j\,\|\mathbf{z}_j\|^2 .
$$

Put this into the result of step 1:

$$
\text{rise}_j = \frac{\bigl(\hat\beta_j\,\|\mathbf{z}_j\|^2\bigr)^2}{\|\mathbf{z}_j\|^2} = \hat\beta_j^2\,\|\mathbf{z}_j\|^2 .
$$

Now we see why the slope alone was not enough. The rise also depends on how much of the input is new.
--- ja ---
左辺は $\mathbf{z}_j^T\mathbf{y}$ になり、右辺には第 2 項だけが残ります。

[same]

これをステップ 1 の結果に代入します。

[same]

傾きだけでは足りなかった理由が、これで分かります。増加量は、その変数に新しい成分がどれだけあるかにもよるのです。
"""

# %% [markdown] role="slide"
r"""
### The standard error holds the rest

**Step 3. Find the length of the new part in the table.** Step 2 gave $\hat\beta_j = \mathbf{z}_j^T\mathbf{y} / \|\mathbf{z}_j\|^2$. So the slope is a weighted sum of the outputs, $a^T\mathbf{y}$, with the weights $a = \mathbf{z}_j / \|\mathbf{z}_j\|^2$. As in chapter 0, let the errors be uncorrelated, with variance $\sigma^2$. Then such a sum has variance $\sigma^2\|a\|^2$, so

$$
\operatorname{Var}(\hat\beta_j) = \sigma^2\,\frac{\|\mathbf{z}_j\|^2}{\|\mathbf{z}_j\|^4} = \frac{\sigma^2}{\|\mathbf{z}_j\|^2} .
$$

The standard error is the square root of this, with the estimate $\hat\sigma$ in place of $\sigma$:

$$
\mathrm{SE}_j = \frac{\hat\sigma}{\|\mathbf{z}_j\|} \qquad \Longrightarrow \qquad \|\mathbf{z}_j\| = \frac{\hat\sigma}{\mathrm{SE}_j} .
$$
--- ja ---
### 残りは標準誤差から分かる

**ステップ 3：新しい成分の長さを表から読み取る**。ステップ 2 により、$\hat\beta_j = \mathbf{z}_j^T\mathbf{y} / \|\mathbf{z}_j\|^2$ です。つまり傾きは目的変数の重み付き和 $a^T\mathbf{y}$ で、重みは $a = \mathbf{z}_j / \|\mathbf{z}_j\|^2$ です。第 0 章と同じく、誤差は互いに無相関で、分散は $\sigma^2$ とします。このとき重み付き和の分散は $\sigma^2\|a\|^2$ なので、次を得ます。

[same]

この平方根をとり、$\sigma$ を推定値 $\hat\sigma$ に置き換えたものが標準誤差です。

[same]
"""

# %% [markdown]
r"""
Chapter 0 wrote the same standard error as $\hat\sigma\sqrt{v_j}$, where $v_j$ is diagonal entry $j$ of $(\mathbf{X}^T\mathbf{X})^{-1}$. So $v_j = 1 / \|\mathbf{z}_j\|^2$, and a program can compute the rise as $\hat\beta_j^2 / v_j$.

This step also explains why collinearity (chapter 3) makes slopes uncertain. When the other columns can nearly imitate $\mathbf{x}_j$, its new part $\mathbf{z}_j$ is short, and so the standard error of its slope is large.
--- ja ---
第 0 章では、同じ標準誤差を $\hat\sigma\sqrt{v_j}$ と書きました。$v_j$ は $(\mathbf{X}^T\mathbf{X})^{-1}$ の第 $j$ 対角成分です。したがって $v_j = 1 / \|\mathbf{z}_j\|^2$ で、プログラムでは増加量を $\hat\beta_j^2 / v_j$ として計算できます。

多重共線性（第 3 章）があると傾きが不確かになる理由も、このステップから分かります。$\mathbf{x}_j$ をほかの列でほぼ代用できるとき、新しい成分 $\mathbf{z}_j$ は短く、そのため傾きの標準誤差は大きくなります。
"""

# %% [markdown] role="subslide"
r"""
**Step 4. Put the pieces together.** A slope divided by its standard error is its Z-score (3.12), $Z_j = \hat\beta_j / \mathrm{SE}_j$. Put step 3's length into step 2's rise, $\hat\beta_j^2\,\|\mathbf{z}_j\|^2$:

$$
\boxed{\text{rise}_j = \hat\beta_j^2\,\frac{\hat\sigma^2}{\mathrm{SE}_j^2} = \hat\sigma^2 Z_j^2}
$$

The number $\hat\sigma^2 = \mathrm{RSS}/(N - k - 1)$ comes from the model before the drop, so it is the same for every input. So **drop the input with the smallest** $|Z_j|$. The answer was in the regression table all along.
--- ja ---
**ステップ 4：組み合わせる**。傾きを標準誤差で割った $Z_j = \hat\beta_j / \mathrm{SE}_j$ が、式 (3.12) の Z スコアです。ステップ 2 の増加量 $\hat\beta_j^2\,\|\mathbf{z}_j\|^2$ に、ステップ 3 で求めた長さを代入します。

[same]

$\hat\sigma^2 = \mathrm{RSS}/(N - k - 1)$ は除く前のモデルから求めるので、どの変数にも共通です。したがって、$|Z_j|$ **が最小の変数を除けばよいのです**。答えは、初めから回帰の結果表に載っていました。
"""

# %% [markdown]
r"""
Do not confuse the two letters. The capital $Z_j$ is one number, and the bold $\mathbf{z}_j$ is a vector of $N$ numbers.
--- ja ---
2 つの文字を混同しないでください。大文字の $Z_j$ は 1 つの数で、太字の $\mathbf{z}_j$ は $N$ 個の成分をもつベクトルです。
"""

# %% [markdown] role="slide"
r"""
### The same steps on four rows

Chapter 5's small example had $\mathbf{x}_1 = (1, 1, 5, 5)$, $\mathbf{x}_2 = (1, 3, 3, 5)$ and $\mathbf{y} = (1, 11, 9, 11)$. With both inputs, RSS is 16{#toy_rss}. Let us drop $\mathbf{x}_2$, whose new part was $\mathbf{z}_2 = (-1, 1, -1, 1)$, of length 2.

1. $\mathbf{z}_2^T\mathbf{y} = -1 + 11 - 9 + 11 = 12$, so the rise is $12^2 / 4 = 36{#toy_rise}$.
2. The slope is $\hat\beta_2 = 12 / 4 = 3$.
3. $\hat\sigma^2 = 16 / (4 - 2 - 1) = 16$, so $\hat\sigma = 4$, and the standard error is $4 / 2 = 2$.
4. $Z_2 = 3 / 2$, and $\hat\sigma^2 Z_2^2 = 16 \times 9/4 = 36{#toy_rise}$ is the rise again.

That is just what $\mathbf{x}_2$ gained when we added it in chapter 5.
--- ja ---
### 同じ手順を 4 行の例で

第 5 章の小さな例は、$\mathbf{x}_1 = (1, 1, 5, 5)$、$\mathbf{x}_2 = (1, 3, 3, 5)$、$\mathbf{y} = (1, 11, 9, 11)$ でした。両方の変数を使うと、RSS は 16{#toy_rss} です。$\mathbf{x}_2$ を除いてみましょう。その新しい成分は $\mathbf{z}_2 = (-1, 1, -1, 1)$ で、長さは 2 でした。

1. $\mathbf{z}_2^T\mathbf{y} = -1 + 11 - 9 + 11 = 12$ なので、増加量は $12^2 / 4 = 36{#toy_rise}$ です。
2. 傾きは $\hat\beta_2 = 12 / 4 = 3$ です。
3. $\hat\sigma^2 = 16 / (4 - 2 - 1) = 16$ より $\hat\sigma = 4$ で、標準誤差は $4 / 2 = 2$ です。
4. $Z_2 = 3 / 2$ で、$\hat\sigma^2 Z_2^2 = 16 \times 9/4 = 36{#toy_rise}$ は確かに増加量と一致します。

これは、第 5 章で $\mathbf{x}_2$ を加えたときの減少量と同じ値です。
"""

# %% [markdown] role="skip"
r"""
**Your turn.** Do the four steps for $\mathbf{x}_1$. Its new part is not chapter 5's $\mathbf{z}_1$, because now we must take out $\mathbf{x}_2$ as well as the ones. Regressing $\mathbf{x}_1$ on those two columns happens to give the intercept 0 and the slope 1, so $\mathbf{z}_1 = \mathbf{x}_1 - \mathbf{x}_2 = (0, -2, 2, 0)$. Which of the two inputs should go?

<details><summary>Answer</summary>

We have $\mathbf{z}_1^T\mathbf{y} = -4$ and $\|\mathbf{z}_1\|^2 = 8$, so the rise is $(-4)^2 / 8 = 2{#toy_other}$. The slope is $-4/8 = -1/2$. The standard error is $4 / \sqrt{8}$, whose square is 2. So $Z_1^2 = (1/4) / 2 = 1/8$, and $\hat\sigma^2 Z_1^2 = 16/8 = 2{#toy_other}$ again. That is far below 36{#toy_rise}, so $\mathbf{x}_1$ goes.

</details>
--- ja ---
**やってみましょう**。$\mathbf{x}_1$ について、4 つのステップをたどってください。今度は定数項だけでなく $\mathbf{x}_2$ の分も取り除くので、新しい成分は第 5 章の $\mathbf{z}_1$ とは異なります。$\mathbf{x}_1$ をこの 2 列に回帰すると、たまたま切片が 0、傾きが 1 になり、残差は $\mathbf{z}_1 = \mathbf{x}_1 - \mathbf{x}_2 = (0, -2, 2, 0)$ です。2 つの変数のうち、どちらを除くべきでしょうか。

<details><summary>答え</summary>

$\mathbf{z}_1^T\mathbf{y} = -4$、$\|\mathbf{z}_1\|^2 = 8$ なので、増加量は $(-4)^2 / 8 = 2{#toy_other}$ です。傾きは $-4/8 = -1/2$、標準誤差は $4 / \sqrt{8}$ で、その 2 乗は 2 です。よって $Z_1^2 = (1/4) / 2 = 1/8$ で、$\hat\sigma^2 Z_1^2 = 16/8 = 2{#toy_other}$ と一致します。36{#toy_rise} よりずっと小さいので、除くのは $\mathbf{x}_1$ です。

</details>
"""

# %% claims=true
toy = np.array([[1, 1, 5, 5], [1, 3, 3, 5]]).T
toy_y = np.array([1, 11, 9, 11])
toy_fit = least_squares(toy, toy_y)
quoted(toy_rss=toy_fit.rss, toy_rise=textbook.rss(toy, toy_y, [0]) - toy_fit.rss)
quoted(toy_other=textbook.rss(toy, toy_y, [1]) - toy_fit.rss)
assert np.allclose(toy_fit.coef[1:], [-0.5, 3])
assert np.allclose(toy_fit.std_error[1:], [4 / np.sqrt(8), 2])
for j, z in enumerate([[0, -2, 2, 0], [-1, 1, -1, 1]]):
    other = textbook.with_ones(toy[:, 1 - j])
    assert np.allclose(toy[:, j] - other @ textbook.least_squares(other, toy[:, j]), z)

# %% [markdown] role="slide"
r"""
### The same rule on the map

The full cement model has 13 rows and 4 inputs, so $N - k - 1 = 8$ and $\hat\sigma^2 = 47.86{#full} / 8 = 5.983{#sigma2}$. From its table, `x3` has $Z = 0.102{#slope_x3} / 0.755{#se_x3} = 0.135{#z_x3}$. So dropping `x3` should cost $5.983{#sigma2} \times 0.135{#z_x3}^2 = 0.11{#rise_x3}$.

| Drop | $Z_j$ | Rise, $\hat\sigma^2 Z_j^2$ | RSS after dropping it |
|---|---|---|---|
| `x1` | 2.083{#z_x1} | 25.95{#rise_x1} | 73.81{#without_x1} |
| `x2` | 0.705{#z_x2} | 2.97{#rise_x2} | 50.84{#without_x2} |
| `x3` | 0.135{#z_x3} | 0.11{#rise_x3} | 47.97{#without_x3} |
| `x4` | −0.203{#z_x4} | 0.25{#rise_x4} | 48.11{#without_x4} |

The table's last column holds all four boxes of size 3, from a single fit. (With a pencil, rounding can change the last digit.)
--- ja ---
### 同じ規則を地図の上で

セメントデータのフルモデルは 13 行、4 変数なので、$N - k - 1 = 8$、$\hat\sigma^2 = 47.86{#full} / 8 = 5.983{#sigma2}$ です。表から、`x3` は $Z = 0.102{#slope_x3} / 0.755{#se_x3} = 0.135{#z_x3}$ です。`x3` を除くと、RSS は $5.983{#sigma2} \times 0.135{#z_x3}^2 = 0.11{#rise_x3}$ だけ増えるはずです。

| 除く変数 | $Z_j$ | 増加量 $\hat\sigma^2 Z_j^2$ | 除いたあとの RSS |
|---|---|---|---|
| `x1` | 2.083{#z_x1} | 25.95{#rise_x1} | 73.81{#without_x1} |
| `x2` | 0.705{#z_x2} | 2.97{#rise_x2} | 50.84{#without_x2} |
| `x3` | 0.135{#z_x3} | 0.11{#rise_x3} | 47.97{#without_x3} |
| `x4` | −0.203{#z_x4} | 0.25{#rise_x4} | 48.11{#without_x4} |

表の右端の列は、地図のサイズ 3 の箱の値そのものです。1 回の当てはめで、すべて求まりました（丸めのため、手計算とは最後の桁がずれることがあります）。
"""

# %% [markdown] role="subslide"
r"""
The Z-scores of one fit serve for **one step only**. After each drop we must refit, because every Z-score changes.

Watch `x2`. In the full model its Z-score is only 0.7{#z_x2}, because its new part is short. The input `x2` falls when `x4` rises, and the four percentages always add up to nearly 100, so the other inputs can imitate `x2` closely. Once `x3` and `x4` have gone, its Z-score is 14.4{#pair_x2}, and it is the last input to be dropped.

So a small $|Z|$ means "not needed while the others are here". It does not mean "unrelated to the output".
--- ja ---
1 回の当てはめの Z スコアで決められるのは、**次の 1 歩だけ**です。変数を 1 つ除くと Z スコアはすべて変わるので、そのたびに当てはめ直します。

`x2` を見てください。フルモデルでは新しい成分が少なく、Z スコアは 0.7{#z_x2} しかありません。`x4` とほぼ正反対に動くうえに、4 つの割合の合計がどのセメントでも 100 に近いので、ほかの変数でほぼ代用できるからです。`x3` と `x4` が除かれると 14.4{#pair_x2} になり、`x2` は最後まで残ります。

$|Z|$ が小さいというのは「ほかの変数がある間は要らない」という意味で、「目的変数と無関係」という意味ではありません。
"""


# %% claims=true
assert cement.sum(axis=1).between(95, 100).all()


def box(*numbers):
    return textbook.rss(cement, heat, [number - 1 for number in numbers])


assert textbook.backward_stepwise(cement, heat) == [[], [1], [0, 1], [0, 1, 3], [0, 1, 2, 3]]
assert textbook.best_subset(cement, heat)[1:4] == [[3], [0, 1], [0, 1, 3]]
cement_table = least_squares(cement, heat).summary()
sigma2 = box(1, 2, 3, 4) / 8
quoted(x2=box(2), x4=box(4), full=box(1, 2, 3, 4), sigma2=sigma2)
quoted(slope_x3=cement_table.coef["x3"], se_x3=cement_table.std_error["x3"])
for j in 1, 2, 3, 4:
    z = cement_table.z[f"x{j}"]
    quoted(**{f"z_x{j}": z, f"rise_x{j}": sigma2 * z**2})
    quoted(**{f"without_x{j}": box(*{1, 2, 3, 4} - {j})})
assert cement_table.coef.abs().idxmin() == "x3"
pair_table = least_squares(cement[["x1", "x2"]], heat).summary()
quoted(pair_x1=pair_table.z["x1"], pair_x2=pair_table.z["x2"])
assert pair_table.coef["x1"] > 2 * pair_table.coef["x2"] > 0

# %% [markdown] role="skip"
r"""
### Exercise: the whole search

Write `my_backward(X, y)`. `X` is an $N \times p$ array with linearly independent columns, $N > p + 1$, and no column of ones; every model has an intercept. Return a list of all $p$ column indices in the order in which they are dropped.
--- ja ---
### 演習：探索全体を書く

`my_backward(X, y)` を書いてください。`X` は列が線形独立な $N \times p$ の配列（$N > p + 1$）で、定数項の列は含みません。どのモデルにも切片を入れます。$p$ 個すべての列番号を、除かれる順に並べたリストを返してください。
"""


# %%
def my_backward(X, y):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("backward stepwise", my_backward)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Keep a list of the columns that are still in. At each step, compute $\hat\beta$ and the diagonal of $(\mathbf{X}^T\mathbf{X})^{-1}$ for those columns and the ones. A position in your list is not an index into `X`.

</details>
--- ja ---
<details><summary>ヒント</summary>

まだ残っている列のリストを持っておきます。各ステップで、それらの列と定数項の列について、$\hat\beta$ と $(\mathbf{X}^T\mathbf{X})^{-1}$ の対角成分を求めます。リストの中での位置と `X` の列番号とを取り違えないようにしてください。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_backward(X, y):
    kept = list(range(X.shape[1]))
    dropped = []
    while kept:
        model = np.column_stack([np.ones(len(X)), X[:, kept]])
        inverse = np.linalg.inv(model.T @ model)
        beta = inverse @ model.T @ y
        rise = beta**2 / np.diag(inverse)
        position = rise[1:].argmin()
        dropped.append(kept.pop(position))
    return dropped
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
Here is the algorithm. The package's `backward_stepwise` updates one decomposition instead of refitting, and so costs $O(Np^2)$, like forward stepwise. The cell after the listing confirms that the package and the listing take the same path, on the salaries of chapter 4's baseball players.
--- ja ---
アルゴリズムは次のとおりです。パッケージの `backward_stepwise` は、当てはめ直す代わりに 1 つの分解を更新していくので、計算量は変数増加法と同じ $O(Np^2)$ です。コードの下のセルでは、パッケージとこのコードが同じパスをたどることを、第 4 章の野球選手の年俸のデータで確かめます。
"""

# %%
show_source(textbook.z_scores, textbook.backward_stepwise)

# %%
players, salary = load_hitters()
backward = backward_stepwise(players, salary)
subsets = textbook.backward_stepwise(players, salary)
np.allclose(backward.rss, [textbook.rss(players, salary, S) for S in subsets])

# %% [markdown] role="slide"
r"""
## It needs more rows than inputs

Try to start with 6 rows and 6 inputs. After any one drop, five slopes and an intercept remain: six coefficients for six points. That is enough to fit any output exactly. Here is the RSS after each possible drop, on random data.
--- ja ---
## 説明変数より多くの観測が必要

6 行、6 変数のデータで始めてみましょう。どの変数を除いても、傾き 5 個と切片が残ります。6 個の点に係数が 6 個あれば、どんな目的変数にもぴったり当てはまります。乱数データで、各変数を除いたあとの RSS を示します。
"""

# %% role="with"
rng = np.random.default_rng(0)
random_X = pd.DataFrame(rng.normal(size=(6, 6)), columns=list("ABCDEF"))
random_y = rng.normal(size=len(random_X))
after_drop = {name: least_squares(random_X.drop(columns=name), random_y).rss for name in random_X}
pd.DataFrame(after_drop, ["RSS"]).round(10)

# %% [markdown] role="fragment"
r"""
**All the candidates tie**, so the search cannot take its first step. The same happens whenever $p \ge N$. Backward stepwise therefore needs $N > p$, whereas forward stepwise can always be used.
--- ja ---
**候補がすべて同点**なので、探索は最初の 1 歩を決められません。$p \ge N$ なら、同じことが起こります。変数増加法はいつでも使えますが、変数減少法には $N > p$ が必要です。
"""

# %% [markdown] role="slide"
r"""
## Does the direction matter?

It can. Here are all three searches on the cement data.

| Size | Best subset | Forward | Backward |
|---|---|---|---|
| 1 | `x4` | `x4` | `x2` (a miss) |
| 2 | `x1 x2` | `x1 x4` (a miss) | `x1 x2` |
| 3 | `x1 x2 x4` | `x1 x2 x4` | `x1 x2 x4` |

Forward stepwise always finds the best box at size 1, and backward stepwise at size $p - 1$, because each search's first step sees every box of that size. After that, each is limited by its earlier choices. Neither direction always wins.
--- ja ---
## 探索の向きで結果は変わるか

変わることがあります。セメントデータでの 3 つの探索の結果を並べます。

| サイズ | 最良部分集合選択 | 変数増加法 | 変数減少法 |
|---|---|---|---|
| 1 | `x4` | `x4` | `x2`（最良でない） |
| 2 | `x1 x2` | `x1 x4`（最良でない） | `x1 x2` |
| 3 | `x1 x2 x4` | `x1 x2 x4` | `x1 x2 x4` |

最初の 1 歩ではそのサイズの箱をすべて調べるので、変数増加法はサイズ 1 で、変数減少法はサイズ $p - 1$ で、必ず最良です。その後は、どちらもそれまでの選択に縛られます。どちらかの向きが常に優れているわけではありません。
"""

# %% [markdown]
r"""
We chose the cement data because the searches differ on it. They need not differ: on the prostate data, as the book says, all three choose the same subset at every size.
--- ja ---
セメントデータは、探索の結果が分かれる例として選んだものです。いつも分かれるわけではありません。原著にあるとおり、前立腺がんデータでは、3 つの探索がどのサイズでも同じ部分集合を選びます。
"""

# %% claims=true
from seminar_helpers import load_prostate

assert max(after_drop.values()) < 1e-15
assert textbook.forward_stepwise(cement, heat)[-1] == [3, 0, 1, 2]
prostate = load_prostate("train")
for search in forward_stepwise, backward_stepwise:
    assert search(*prostate).included().equals(best_subset(*prostate).included())

# %% [markdown] role="slide"
r"""
## Stepping both ways

Each miss came from a choice that could not be taken back. So why not allow a step along *any* line of the map, left or right?

Then RSS can no longer be the score, for it would always send us to the right. We must charge a price for each coefficient. The function `step` of the statistics language R scores a model with $d$ coefficients by

$$
N \ln(\mathrm{RSS}/N) + c\,d .
$$

With the price $c = 2$, this is Akaike's information criterion, **AIC**. With $c = \ln N$, it is the Bayesian information criterion, **BIC**. A lower score is better. Take the step that lowers the score most, and stop when no step lowers it.
--- ja ---
## 両方向に進む：変数増減法

最良を逃した原因は、どちらも、選択を取り消せないことでした。それなら、地図の線を左右どちらへたどってもよいことにしましょう。

すると、RSS はもうスコアに使えません。必ず右へ進んでしまうからです。係数 1 個ごとに罰則を課す必要があります。R 言語の関数 `step` は、係数が $d$ 個のモデルを次のスコアで評価します。

[same]

罰則が $c = 2$ なら赤池情報量規準（**AIC**）、$c = \ln N$ ならベイズ情報量規準（**BIC**）です。スコアは小さいほど良いので、最も下がる箱へ進み、どこへ進んでも下がらなくなったら止めます。
"""

# %% [markdown]
r"""
Why the logarithm? A step changes the first term by $N \ln(\text{new RSS} / \text{old RSS})$. This depends only on a *ratio*, so the units of the output do not matter.

Why a price of 2? Suppose that there are many more rows than coefficients. Then a useless input lowers the first term by about 1 on average, just by fitting the noise. That fitted noise also makes the predictions for new rows worse, by about as much. So we charge 1 to cancel the false improvement, and 1 more for the real harm. BIC charges more than that as soon as $N \ge 8$, and so prefers smaller models.
--- ja ---
なぜ対数をとるのでしょうか。1 歩進んだときの第 1 項の変化は、前後の RSS の比の対数を $N$ 倍したものです。比だけで決まるので、目的変数の単位によりません。

なぜ罰則が 2 なのでしょうか。観測数が係数の個数よりずっと多いとします。このとき、役に立たない変数でも、ノイズに合わせることで、第 1 項を平均しておよそ 1 だけ下げます。そして、そのノイズのせいで、新しいデータの予測はほぼ同じだけ悪くなります。見かけの改善を打ち消す分と、実際の悪化の分を合わせて 2 です。BIC の罰則は $N \ge 8$ ならこれより重いので、BIC のほうが小さいモデルを好みます。
"""

# %% [markdown] role="subslide"
r"""
On the cement map, start in the box with no input. With either score, the search first adds `x4`, `x1` and `x2`. Should `x4` now go? Dropping it raises the first term by

$$
13 \ln(57.90{#x1x2} / 47.97{#without_x3}) = 2.45{#drop_x4} ,
$$

and saves the price of one coefficient. For AIC that saving is 2, which is too little, so AIC stops. For BIC it is $\ln 13 = 2.56{#bic_price}$, which is just enough. BIC drops `x4`, and reaches the best pair, which forward stepwise never saw.
--- ja ---
セメントデータで変数なしの箱から出発すると、どちらのスコアでも、初めは `x4`、`x1`、`x2` の順に加えます。ここで `x4` を除くべきでしょうか。除くと、第 1 項は次の分だけ増えます。

[same]

その代わり、係数 1 個分の罰則が減ります。AIC ではそれが 2 で、割に合わないので、ここで止まります。BIC では $\ln 13 = 2.56{#bic_price}$ で、わずかに得です。BIC は `x4` を除き、変数増加法が調べもしなかった最良の 2 変数に着きます。
"""

# %% [markdown]
r"""
A search that steps both ways is called **hybrid**, and it chooses its own size. It stops in a box that no *single* step can improve, which need not be the best box on the whole map.

Older programs use no price. They add an input if its $|Z|$ is large enough to be evidence of a real effect, a rule known as an *F-test*. Chapter 9 shows why such evidence misleads after a search.
--- ja ---
両方向に進むこの探索を、**変数増減法**（hybrid stepwise selection、ステップワイズ法）といいます。この方法では、サイズも同時に決まります。ただし、止まるのは 1 歩では改善できない箱（局所最適解）であって、地図全体で最良の箱とは限りません。

古くからのプログラムは罰則を使わず、効果の証拠といえるほど $|Z|$ が大きい変数を加えます。F 検定と呼ばれる規則です。探索のあとではこの証拠が当てにならないことを、第 9 章で示します。
"""

# %% claims=true
quoted(x1x2=box(1, 2), drop_x4=13 * np.log(box(1, 2) / box(1, 2, 4)), bic_price=np.log(13))
assert list(hybrid_stepwise(cement, heat).moves.move[1:]) == ["+ x4", "+ x1", "+ x2"]
by_bic = hybrid_stepwise(cement, heat, criterion="bic")
assert list(by_bic.moves.move[1:]) == ["+ x4", "+ x1", "+ x2", "- x4"]
assert np.log(7) < 2 < np.log(8)
falls = []
for useless, noise in np.random.default_rng(0).normal(size=(2000, 2, 100)):
    falls.append(-100 * np.log(1 - np.corrcoef(useless, noise)[0, 1] ** 2))
assert abs(np.mean(falls) - 1) < 0.1

# %% [markdown] role="slide"
r"""
## A factor moves as a whole

A **factor** is an input whose values are categories, called *levels*. To put it into a regression, we pick one level as the **baseline**, and give each other level a **dummy**: a column of 0s and 1s. With three occupations and the baseline "office":

| Occupation | Dummy for sales | Dummy for services |
|---|---|---|
| office | 0 | 0 |
| sales | 1 | 0 |
| services | 0 | 1 |

Each dummy's slope is the predicted output for its level minus that for the baseline, when the other inputs are equal.
--- ja ---
## カテゴリ変数はまとめて動かす

**カテゴリ変数**（因子、factor）は、水準（level）と呼ばれるカテゴリを値にとる説明変数です。回帰に入れるには、水準の 1 つを**基準水準**（baseline）とし、残りの各水準に、0 か 1 をとる**ダミー変数**（dummy variable）を割り当てます。職種が 3 つで、基準水準が「事務」なら、次のようになります。

| 職種 | 販売のダミー変数 | サービスのダミー変数 |
|---|---|---|
| 事務 | 0 | 0 |
| 販売 | 1 | 0 |
| サービス | 0 | 1 |

各ダミー変数の傾きは、ほかの説明変数が同じときの、その水準と基準水準との予測値の差です。
"""

# %% [markdown]
r"""
Suppose that a search drops only the dummy for sales. Then sales and office both have a 0 in the only dummy that is left, so the model treats them as one occupation. With another baseline, it would have merged sales with another level. The result would depend on an arbitrary choice.

So `step` adds or drops all of a factor's dummies together, as one **term**, and pays the price for each of their coefficients.
--- ja ---
探索が、販売のダミー変数だけを除いたとします。すると、残ったダミー変数の値は販売でも事務でも 0 なので、モデルは両者を同じ職種として扱います。基準水準が違えば、販売は別の水準と併合されていたはずです。これでは、恣意的な選び方で結果が変わってしまいます。

そこで `step` は、カテゴリ変数のダミー変数をすべてまとめ、1 つの**項**（term）として出し入れします。罰則は、その係数の個数分だけ課します。
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- Dropping input $j$ raises RSS by $\hat\sigma^2 Z_j^2$. So drop the smallest $|Z_j|$, refit, and repeat.
- Backward stepwise starts from the full fit, so it needs $N > p$. Neither direction always wins.
- Stepping both ways can undo a choice. It needs a price for each coefficient, as in AIC or BIC, and moves each factor as a whole.
--- ja ---
## まとめ

- 変数 $j$ を除くと RSS は $\hat\sigma^2 Z_j^2$ だけ増えます。$|Z_j|$ が最小の変数を除き、当てはめ直して繰り返します。
- 変数減少法はフルモデルから始めるので、$N > p$ が必要です。どちらの向きが良いかは、データによります。
- 両方向に進めば、選択を取り消せます。それには AIC や BIC などの罰則が必要で、カテゴリ変数はまとめて動かします。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** If we standardise the inputs first, may we simply drop the input whose slope is closest to zero?

<details><summary>Answer</summary>

No. The rise is $\hat\beta_j^2\|\mathbf{z}_j\|^2$, and standardising does not make the $\mathbf{z}_j$ equally long. An input with a near copy can have a large coefficient and cost almost nothing to drop.

</details>
--- ja ---
## 理解度チェック

**1.** 先に説明変数を標準化しておけば、係数の絶対値が最小の変数を除くだけでよいでしょうか。

<details><summary>答え</summary>

いいえ。増加量は $\hat\beta_j^2\|\mathbf{z}_j\|^2$ で、標準化しても $\mathbf{z}_j$ の長さはそろいません。そっくりな変数がほかにあれば、係数が大きくても、除いたときの損はほとんどないことがあります。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** Two inputs both have $|Z| < 1$. Is it safe to drop both at once?

<details><summary>Answer</summary>

No. Each Z-score assumes that the other input stays. If the two are near copies of one important input, either can go, but not both.

</details>
--- ja ---
**2.** 2 つの変数がどちらも $|Z| < 1$ です。両方を一度に除いても大丈夫でしょうか。

<details><summary>答え</summary>

大丈夫とは限りません。それぞれの Z スコアは、もう一方が残ることを前提にしています。2 つがほとんど同じ内容の重要な変数なら、どちらか一方は除けても、両方は除けません。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [7. Forward-stagewise regression](07_forward_stagewise.ipynb) is more cautious still: it changes only one coefficient at a time.
--- ja ---
**次の章**：[7. 前向き段階的回帰](07_forward_stagewise.ipynb)はさらに慎重で、係数を一度に 1 つしか動かしません。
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

**How far can Z-scores move during a long search?** We follow all 19 drops on Hitters.

> **Predict.** In the full model, `PutOuts` has the largest $|Z|$, 3.64{#putouts_z}. Which will survive longest: `PutOuts`, another count for one season, or a career total?
--- ja ---
### 探索の様子を見る

**長い探索の間に、Z スコアはどれほど動くのでしょうか。** Hitters で、19 回の削除をすべて追います。

> **予想してみましょう。** フルモデルでは、`PutOuts` の $|Z|$ が 3.64{#putouts_z} で最大です。最後まで残るのは、`PutOuts`、ほかの 1 シーズンの成績、通算成績のどれでしょうか。
"""

# %% [markdown]
r"""
The names of the career totals begin with C. Each bar is a Z-score, and the shortest goes next, whichever way it points. On the right, $k$ runs downwards.
--- ja ---
名前が C で始まるのが通算成績です。棒は Z スコアで、向きに関係なく、最も短い棒の変数が次に除かれます。右の図の $k$ は、右へ行くほど小さくなります。
"""

# %% [markdown] on_screen=true
r"""
Press Play to drop one input at a time.
--- ja ---
再生ボタンを押すと、変数が 1 つずつ除かれます。
"""


# %% folded=true
# Drawing: the Z-scores of each model on the backward path --- ja --- 描画：変数減少法の各モデルの Z スコア
def _backward_z_scores(X, y):
    path = backward_stepwise(X, y)
    by_size = {}
    for k in path.index[1:]:
        fit = least_squares(X[path.variables(k)], y)
        by_size[k] = fit.summary().z
    return pd.DataFrame(by_size).reindex(X.columns), path.rss


def watch_backward(X, y):
    X, y = plain_data(X, y)
    names = list(X)
    p = len(names)
    if len(X) <= p + 1:
        raise ValueError(
            f"Z-scores for {p} inputs need at least {p + 2} rows, but X has {len(X)}. --- ja --- 説明変数が {p} 個のとき、Z スコアには {p + 2} 行以上が必要ですが、X は {len(X)} 行です。"
        )
    Z, rss = _backward_z_scores(X, y)
    share = 100 * rss / rss[0]
    at_first = dict(color=BLACK, marker="|", markersize=8, markeredgewidth=2, linestyle="none")
    style = METHODS["backward stepwise"]
    low = min(Z.min().min(), 0)
    high = max(Z.max().max(), 0)

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        left.set_yticks(range(p), map(literal, names), size=10)
        left.set(xlim=(low - 0.5, high + 0.5), ylim=(p - 0.4, -0.6))
        left.set_xlabel("Z-score --- ja --- Z スコア")
        left.axvline(0, color=GREY, linewidth=0.8)
        right.plot(share, color=PALE)
        right.set(xlim=(p + 0.6, -0.6), xticks=range(0, p + 1, 1 + p // 7))
        right.set_xlabel("size k --- ja --- サイズ k")
        right.set(
            ylim=right.get_ylim(), ylabel="RSS (% of total) --- ja --- RSS（全平方和に対する %）"
        )
        styles = {
            "dropped next --- ja --- 次に除かれる": dict(color=RED, linewidth=8),
            "Z in the full model --- ja --- フルモデルでの Z": at_first,
        }
        legend(fig, styles | {"backward stepwise --- ja --- 変数減少法": style})

    def frame(left, right, k):
        right.plot(share.loc[k:], **style)
        right.axvline(k, **NOW)
        if k == 0:
            return "Only the intercept is left --- ja --- 切片だけが残った"
        j = np.nanargmin(Z[k].abs())
        left.axhspan(j - 0.5, j + 0.5, color=RED, alpha=0.15, linewidth=0, zorder=0)
        colours = [RED if i == j else SKY for i in range(p)]
        bars(left, Z[k], colours, horizontal=True)
        left.plot(Z[p].where(Z[k].notna()), range(p), **at_first)
        name = literal(names[j])
        z = Z[k].iloc[j]
        return (
            f"{name} goes next, with Z = {z:.2f} --- ja --- 次に除かれるのは {name}（Z = {z:.2f}）"
        )

    return explore(
        frame,
        stage,
        k=play(range(p, -1, -1)),
        height=4.4,
        key_frames=[{"k": p}, {"k": (p + 1) // 2}, {"k": 1}],
        alt_text="A bar for the Z-score of each input still in the model, with the shortest marked to go next, beside RSS along the backward path. --- ja --- モデルに残っている各変数の Z スコアの棒グラフと、変数減少法での RSS の推移。最も短い棒の変数が次に除かれます。",
    )


# %% role="with"
watch_backward(players, salary)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

A career total, `CRuns`. Its $Z$ climbs from 1.94{#cruns_first} to 11.0{#cruns_last} as its near copies leave. That is why we recompute after every drop. Ranking only once, in the full model, gives a different subset at 12{#ranked_once} of the 19 sizes.

![Only CRuns is left, with a Z-score far above its value in the full model.](watch_backward.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

通算成績の `CRuns` です。よく似た変数が抜けるにつれて、その $Z$ は 1.94{#cruns_first} から 11.0{#cruns_last} まで上がります。除くたびに計算し直すのは、このためです。フルモデルで一度だけ順位をつけると、19 通りのサイズのうち 12{#ranked_once} 通りで別の部分集合になります。

![CRuns だけが残り、その Z スコアはフルモデルでの値よりはるかに大きくなっています。](watch_backward.key_frames[2])

</details>
"""

# %% claims=true
_Z, _ = _backward_z_scores(players, salary)
_once = _Z[19].abs().sort_values(ascending=False).index
quoted(putouts_z=_Z[19]["PutOuts"], cruns_first=_Z[19]["CRuns"], cruns_last=_Z[1]["CRuns"])
quoted(ranked_once=sum(set(_once[:k]) != set(backward.variables(k)) for k in range(1, 20)))
assert _once[0] == "PutOuts" and backward.variables(1) == ["CRuns"]
assert all(_Z[k].abs().idxmin() not in backward.variables(k - 1) for k in range(1, 20))

# %% [markdown] role="slide"
r"""
### Both directions on Hitters

**How much does each direction lose on a larger problem?** The figure shows how far each search's RSS lies above the best of its size. Backward is worse than forward for $k = 1$ to 6, and better at $k = 7$.
--- ja ---
### Hitters で 2 つの向きを比べる

**もっと大きな問題では、それぞれの向きでどれほど損をするのでしょうか。** 図は、各探索の RSS が同じサイズの最良をどれだけ上回るかを示します。変数減少法は $k = 1$〜6 で変数増加法に負け、$k = 7$ では勝ちます。
"""


# %% folded=true
# Drawing: how far each stepwise search is above the best subset --- ja --- 描画：変数増加法と変数減少法の RSS が最良の部分集合を上回る割合
def above_best(X, y):
    X, y = plain_data(X, y)
    best = best_subset(X, y).rss
    forward = 100 * (forward_stepwise(X, y).rss / best - 1)
    backward = 100 * (backward_stepwise(X, y).rss / best - 1)

    def draw(fig):
        ax = fig.subplots()
        ax.plot(backward, **METHODS["backward stepwise"], markersize=9)
        ax.plot(forward, **METHODS["forward stepwise"])
        ax.set(xticks=best.index, xlabel="size k --- ja --- サイズ k")
        ax.set_ylabel("RSS above best (%) --- ja --- 最良の RSS との差（%）")
        styles = {
            "forward stepwise --- ja --- 変数増加法": METHODS["forward stepwise"],
            "backward stepwise --- ja --- 変数減少法": METHODS["backward stepwise"],
        }
        legend(fig, styles)

    alt_text = "The percentage by which the RSS of forward and of backward stepwise exceeds that of the best subset, at each size. --- ja --- 変数増加法と変数減少法の RSS が、最良の部分集合の RSS を何パーセント上回るかをサイズごとに示した図。"
    return picture(draw, height=3.2, alt_text=alt_text)


# %% role="with"
above_best(players, salary)

# %% [markdown]
r"""
Backward stepwise drops `CRBI` in going from eight inputs to seven. It therefore lacks `CRBI` at sizes 1 to 6, whose best subsets all have it.
--- ja ---
変数減少法は、8 変数から 7 変数へ進むときに `CRBI` を除きます。そのため、サイズ 1〜6 の最良部分集合に必ず入るこの変数を使えません。
"""

# %% claims=true
_forward = forward_stepwise(players, salary)
assert (backward.rss > _forward.rss * 1.001).loc[1:6].all() and backward.rss[7] < _forward.rss[7]
assert _Z[8].abs().idxmin() == "CRBI" and best_subset(players, salary).included().CRBI[1:7].all()

# %% [markdown] role="slide"
r"""
### Inputs that help only together

**How often does forward stepwise miss a pair that helps only together?** A firm's revenue and costs both mostly measure its size; only their difference is profit.

Let $X_1$ and $X_2$ be standard normal with correlation $\rho$, and add eight inputs of pure noise. The difference $X_1 - X_2$ has variance $2(1 - \rho)$, so this signal has variance 1, like the error $\varepsilon$:

$$
Y = \frac{X_1 - X_2}{\sqrt{2(1 - \rho)}} + \varepsilon
$$
--- ja ---
### そろって初めて役に立つ変数

**そろって初めて役に立つ 2 変数を、変数増加法はどれほど見逃すのでしょうか。** 会社の売上と費用は、どちらも主に会社の規模を表しており、利益になるのはその差だけです。

$X_1$ と $X_2$ は相関 $\rho$ の標準正規分布に従うとし、ただのノイズである説明変数を 8 個加えます。差 $X_1 - X_2$ の分散は $2(1 - \rho)$ なので、次の信号の分散は、誤差 $\varepsilon$ と同じく 1 です。

[same]
"""


# %%
def pair_data(rng, rho, N):
    X = rng.normal(size=(N, 10))
    X[:, 1] = rho * X[:, 0] + np.sqrt(1 - rho**2) * X[:, 1]
    truth = (X[:, 0] - X[:, 1]) / np.sqrt(2 * (1 - rho))
    return X, truth + rng.normal(size=N)


# %% folded=true
# Drawing: one data set, and how often each search finds its first two inputs --- ja --- 描画：データの 1 組と、各探索法が先頭の 2 変数を見つける頻度
@cache
def _pairs_found(make_data, rho, N):
    forward = 0
    backward = 0
    for seed in range(100):
        X, y = make_data(np.random.default_rng(seed), rho, N)
        forward_pair = textbook.forward_stepwise(X, y, 2)[2]
        backward_pair = textbook.backward_stepwise(X, y)[2]
        forward += set(forward_pair) == {0, 1}
        backward += set(backward_pair) == {0, 1}
    return forward, backward


def finding_the_pair(make_data):
    rhos = [0, 0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999]
    found = {}
    for N in 12, 30, 100, 400:
        found[N] = np.array([_pairs_found(make_data, rho, N) for rho in rhos])
    above = dict(color=PURPLE, marker="+", markersize=7, markeredgewidth=1.6, linestyle="none")
    below = dict(color=GREEN, marker="o", markersize=4, markerfacecolor="none", linestyle="none")
    many_rows, _ = make_data(np.random.default_rng(0), 0, 1000)
    edge = 1.1 * np.abs(many_rows[:, :2]).max()

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[2, 3])
        left.set(xlim=(-edge, edge), ylim=(-edge, edge), xlabel="X₁", ylabel="X₂")
        right.set_xticks(range(len(rhos)), map(str, rhos))
        right.set(xlim=(-0.4, len(rhos) - 0.6), ylim=(-4, 104))
        right.set_ylabel("pair found (%) --- ja --- 2 変数を見つけた割合（%）")
        right.set_xlabel("correlation (uneven steps) --- ja --- 相関（目盛は不等間隔）")
        styles = {
            "Y > 0": above,
            "Y < 0": below,
            "forward stepwise --- ja --- 変数増加法": METHODS["forward stepwise"],
            "backward stepwise --- ja --- 変数減少法": METHODS["backward stepwise"],
        }
        legend(fig, styles)

    def frame(left, right, correlation, N, sample):
        X, y = make_data(np.random.default_rng(sample), correlation, N)
        left.plot(*X[y > 0, :2].T, **above)
        left.plot(*X[y < 0, :2].T, **below)
        counts = found[N][: rhos.index(correlation) + 1]
        right.plot(counts[:, 1], **METHODS["backward stepwise"], markersize=9)
        right.plot(counts[:, 0], **METHODS["forward stepwise"])
        right.axvline(len(counts) - 1, **NOW)
        caption = "Of 100 data sets, forward finds the pair in {} and backward in {} --- ja --- 100 組のうち、見つけたのは変数増加法が {} 組、変数減少法が {} 組"
        return caption.format(*counts[-1])

    return explore(
        frame,
        stage,
        correlation=titled("correlation --- ja --- 相関", rhos),
        N=list(found),
        sample=titled("sample --- ja --- 標本", new_sample(range(20))),
        start={"N": 100},
        deck={"sample": range(4)},
        key_frames=[{"correlation": 0}, {"correlation": 0.99}, {"correlation": 0.99, "N": 12}],
        alt_text="A scatter of two correlated inputs marked by the sign of the response, beside how often forward and backward stepwise choose that pair, against the correlation. --- ja --- 相関のある 2 変数の散布図（印は目的変数の符号）と、変数増加法と変数減少法がその 2 変数を選ぶ頻度を相関ごとに示した図。",
    )


# %% [markdown] role="subslide"
r"""
> **Predict.** With $\rho = 0.99$ and $N = 100$, which search more often has exactly $X_1$ and $X_2$ as its model of size 2?
--- ja ---
> **予想してみましょう。** $\rho = 0.99$、$N = 100$ のとき、サイズ 2 のモデルがちょうど $X_1$ と $X_2$ になる頻度が高いのは、どちらの探索でしょうか。
"""

# %% [markdown]
r"""
The left panel shows one data set: could $X_1$ alone predict the sign of $Y$? The right panel shows how often each search finds the pair, in 100 data sets.
--- ja ---
左の図はデータの 1 組です。$X_1$ だけで $Y$ の符号を当てられるでしょうか。右の図は、100 組のデータのうち、各探索がこの 2 変数を見つけた割合です。
"""

# %% role="with"
finding_the_pair(pair_data)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

**Backward**, in 100{#pair_backward} of the 100 data sets, against 32{#pair_forward} for forward. In the full model each of the pair has the other beside it, and so has a large $|Z|$. The picture stands at $\rho = 0.99$ and $N = 100$.

![As the correlation rises, forward finds the pair less often, and backward always does.](finding_the_pair.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

**変数減少法**です。100 組のうち 100{#pair_backward} 組で見つけますが、変数増加法は 32{#pair_forward} 組です。フルモデルにはもう一方の変数も入っているので、2 つとも $|Z|$ が大きくなります。図は $\rho = 0.99$、$N = 100$ のときです。

![相関が上がると変数増加法は 2 変数を見つけにくくなりますが、変数減少法は毎回見つけます。](finding_the_pair.key_frames[1])

</details>
"""

# %% [markdown]
r"""
The covariance of $X_1$ with $X_1 - X_2$ is $1 - \rho$, and $Y$ has variance 2. So alone, $X_1$ has a correlation of only $\sqrt{1 - \rho}\,/\,2 = 0.05{#alone}$ with $Y$. A noise input's chance correlation is about $1/\sqrt{N} = 0.1$, so one of those usually enters first. Stepping both ways from the empty model often misses the pair too. Starting from the full model usually avoids that.

With very few rows, though, the full model is itself unreliable. At $N = 12$ and $\rho = 0$, forward wins.
--- ja ---
$X_1$ と $X_1 - X_2$ の共分散は $1 - \rho$ で、$Y$ の分散は 2 です。したがって $X_1$ 単独では、$Y$ との相関は $\sqrt{1 - \rho}\,/\,2 = 0.05{#alone}$ しかありません。ノイズの変数も偶然 $1/\sqrt{N} = 0.1$ 程度の相関をもつので、たいていそのどれかが先に入ります。切片だけのモデルから始める変数増減法も、この 2 変数をよく見逃します。フルモデルから始めれば、たいてい避けられます。

ただし、観測数がごく少ないと、フルモデル自体が当てになりません。$N = 12$、$\rho = 0$ なら、変数増加法が勝ちます。
"""

# %% claims=true
quoted(**dict(zip(["pair_forward", "pair_backward"], _pairs_found(pair_data, 0.99, 100))))
_X, _y = pair_data(np.random.default_rng(0), 0.99, 200_000)
quoted(alone=np.corrcoef(_X[:, 0], _y)[0, 1])
assert _pairs_found(pair_data, 0, 12)[0] > _pairs_found(pair_data, 0, 12)[1] + 5
_pairs = [pair_data(np.random.default_rng(seed), 0.99, 100) for seed in range(20)]
assert sum({0, 1} <= set(textbook.hybrid_stepwise(*data)[-1]) for data in _pairs) < 15
_from_full = [hybrid_stepwise(*data, start="full") for data in _pairs]
assert sum({"x1", "x2"} <= set(run.variables(run.index[-1])) for run in _from_full) >= 18


# %% [markdown] role="slide"
r"""
### Every possible move

**What does stepping both ways see at each step?** The Credit data have the card balances of 400 simulated customers, and 11 inputs. Forward stepwise takes `Rating` first, but the best four inputs do not include it.

> **Predict.** Which will drop `Rating` again: AIC, BIC, both or neither?
--- ja ---
### すべての手を比べる

**変数増減法は、何を比べて進むのでしょうか。** Credit は、400 人のカード残高と 11 変数の人工データです。変数増加法が最初に選ぶ `Rating` は、最良の 4 変数には入りません。

> **予想してみましょう。** AIC と BIC は、それぞれ、あとで `Rating` を除くでしょうか。
"""

# %% [markdown]
r"""
Each bar is one possible move, and the search takes the one that reaches furthest left.
--- ja ---
変数を 1 つ加えるか除く操作を「手」と呼びます。棒の 1 本 1 本がいま打てる手で、探索は、棒が最も左に伸びた手を選びます。
"""


# %% folded=true
# Drawing: what every possible move would do to the score --- ja --- 描画：それぞれの手でスコアがどれだけ変わるか
def every_move(X, y):
    names = list(as_frame(X, "X"))
    paths = {name: hybrid_stepwise(X, y, criterion=name.lower()) for name in ("AIC", "BIC")}
    changes = {}
    for criterion, path in paths.items():
        for step, score in path.moves["score"].items():
            inside = path.variables(step)
            moves = [f"- {name}" if name in inside else f"+ {name}" for name in names]
            changes[criterion, step] = path.candidates(step).reindex(moves) - score
    last = {criterion: path.index[-1] for criterion, path in paths.items()}
    edge = 1.5 * max(change.abs().max() for change in changes.values())

    def stage(fig):
        ax = fig.subplots()
        ax.set_xscale("symlog", linthresh=1, linscale=0.5)
        ticks = [-1000, -100, -10, -1, 0, 1, 10, 100, 1000]
        ticks = [t for t in ticks if abs(t) < edge]
        ax.set_xticks(ticks, [str(t).replace("-", "−") for t in ticks])
        ax.set_yticks(range(len(names)), map(literal, names), size=min(12, 170 / len(names)))
        ax.set(xlim=(-edge, edge), ylim=(len(names) - 0.4, -0.6))
        ax.set_xlabel(
            "change in the score (log scale; left is better) --- ja --- スコアの変化（対数目盛。左ほど良い）"
        )
        ax.axvline(0, color=GREY, linewidth=0.8)
        add, drop = (dict(color=color, linewidth=8) for color in (BLUE, ORANGE))
        legend(
            fig,
            {
                "add this input --- ja --- この変数を加える": add,
                "drop this input --- ja --- この変数を除く": drop,
            },
        )

    def frame(ax, criterion, step):
        change = changes[criterion, min(step, last[criterion])]
        colors = [BLUE if move[0] == "+" else ORANGE for move in change.index]
        bars(ax, change, colors, horizontal=True)
        if step >= last[criterion]:
            return f"No move lowers {criterion}: the search stops after step {last[criterion]} --- ja --- どの手でも {criterion} は下がらない：ステップ {last[criterion]} で終了"
        j = np.nanargmin(change)
        ax.axhspan(j - 0.5, j + 0.5, color=GREY, alpha=0.2, linewidth=0, zorder=0)
        verb = "add --- ja --- 加える" if change.index[j][0] == "+" else "drop --- ja --- 除く"
        name = literal(names[j])
        fall = -change.iloc[j]
        return f"Next, {verb} {name}: {criterion} falls by {fall:.1f} --- ja --- 次は {name} を{verb}：{criterion} は {fall:.1f} 下がる"

    before_the_end = []
    for name, step in last.items():
        before_the_end.append({"criterion": name, "step": max(step - 1, 0)})
    return explore(
        frame,
        stage,
        criterion=titled("criterion --- ja --- 規準", list(paths)),
        step=titled("step --- ja --- ステップ", play(range(max(last.values()) + 1))),
        height=4,
        key_frames=[{"step": 0}, *before_the_end, {"criterion": "BIC", "step": last["BIC"]}],
        alt_text="A bar for each input, showing how much adding or dropping it would change AIC or BIC at this step of the search. --- ja --- 探索の各ステップで、それぞれの変数を加えたり除いたりすると AIC または BIC がどれだけ変わるかを示した棒グラフ。",
    )


# %%
holders, balance = load_credit()

# %% role="with"
every_move(holders, balance)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Only BIC does, as pictured at step 5. Dropping `Rating` raises $N \ln(\mathrm{RSS}/N)$ by 5.0{#rating}. That is below BIC's penalty, $\ln 400 = 6.0{#penalty}$, so BIC drops it and reaches the best four inputs. It is above AIC's penalty of 2, so AIC keeps it.

![With five inputs in, only dropping Rating lowers BIC.](every_move.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

除くのは BIC だけです（図はステップ 5）。`Rating` を除くと $N \ln(\mathrm{RSS}/N)$ は 5.0{#rating} 増えます。これは BIC の罰則 $\ln 400 = 6.0{#penalty}$ より小さいので、BIC は除いて最良の 4 変数に到達します。AIC の罰則 2 よりは大きいので、AIC は残します。

![5 変数が入った時点で、BIC を下げる手は Rating を除くことだけです。](every_move.key_frames[2])

</details>
"""

# %% [markdown] role="skip"
r"""
At each step, the algorithm tries switching each input: adding it if it is out, and dropping it if it is in. The loop must end, because the score keeps falling and there are finitely many models.
--- ja ---
アルゴリズムは、各ステップで変数を 1 つずつ切り替えて試します。モデルになければ加え、あれば除きます。スコアは下がり続け、モデルは有限個しかないので、ループは必ず終わります。
"""

# %%
show_source(textbook.hybrid_stepwise)

# %% [markdown] role="skip"
r"""
The package's `hybrid_stepwise` agrees, and lists its moves; `start="full"` begins from the full model. In R, the call is:

```r
full <- lm(Balance ~ ., Credit)
step(lm(Balance ~ 1, Credit), scope = formula(full), direction = "both", k = log(400))
```
--- ja ---
パッケージの `hybrid_stepwise` も結果は同じで、選んだ手を一覧で表示します。`start="full"` を指定すると、フルモデルから始めます。R では次のように書きます。

[same]
"""

# %%
both_ways = hybrid_stepwise(holders, balance, criterion="bic")
plain = textbook.hybrid_stepwise(holders, balance, c=np.log(400))
np.allclose(both_ways.coefs(), textbook.coefficients(holders, balance, plain))


# %% folded=true
# Layout: the moves, and the score after each --- ja --- 表示：選んだ手と、そのあとのスコア
def moves_of(path):
    headings = {"move": "move --- ja --- 手", "score": "score --- ja --- スコア"}
    return path.moves.rename(columns=headings).rename_axis("step --- ja --- ステップ").round(1)


# %%
moves_of(both_ways)

# %% claims=true
_first = ["+ Rating", "+ Income", "+ StudentYes", "+ Limit", "+ Cards"]
assert list(both_ways.moves["move"].loc[1:]) == [*_first, "- Rating"]
assert list(hybrid_stepwise(holders, balance).moves["move"].loc[1:]) == [*_first, "+ Age"]
quoted(rating=400 * np.log(both_ways.rss[6] / both_ways.rss[5]), penalty=np.log(len(balance)))
assert both_ways.variables(6) == best_subset(holders, balance).variables(4)
assert both_ways.variables(6) != forward_stepwise(holders, balance).variables(4)

# %% [markdown] role="slide"
r"""
### Why F-tests mislead

**Why not add an input whenever it is significant?** For one input, the F statistic (3.13) is the change in RSS over the larger model's $\hat\sigma^2$, and so equals $Z_j^2$. It ranks the additions correctly. The trouble is its threshold.

A useless input, **named in advance**, is "significant", with $|Z|$ above about 2, one time in twenty. But a search tests the *best* candidate. Of ten independent useless ones, the best passes with probability $1 - 0.95^{10}$, or 40%{#best_of_ten}. This is the **multiple testing** problem.
--- ja ---
### F 検定が誤解を招く理由

**有意な変数を加えていくのでは、なぜいけないのでしょうか。** 1 変数についての F 統計量 (3.13) は、RSS の変化を大きいほうのモデルの $\hat\sigma^2$ で割ったもので、$Z_j^2$ に一致します。追加する候補の順位づけは正しく、問題はしきい値にあります。

役に立たない変数を**あらかじめ指定**して検定すれば、$|Z|$ が約 2 を超えて「有意」になるのは 20 回に 1 回です。しかし、探索が検定するのは最良の候補です。役に立たない独立な候補が 10 個あれば、最良のものが有意になる確率は $1 - 0.95^{10}$、つまり 40%{#best_of_ten} です。これが**多重検定**（multiple testing）の問題です。
"""

# %% [markdown]
r"""
AIC and BIC do not allow for the search either, but they make no claim about an error rate. Whichever rule we use, inputs remain *because* their Z-scores were large on these data. So the final model's p-values and confidence intervals are not valid. Chapter 9 shows what to report instead.
--- ja ---
AIC や BIC も探索を考慮してはいませんが、こちらは誤る確率について何も主張していません。どの規則を使っても、残るのは、まさにこのデータで Z スコアが大きかった変数です。そのため、最終モデルの p 値や信頼区間は正しくありません。代わりに何を報告すればよいかは、第 9 章で示します。
"""

# %% [markdown] role="slide"
r"""
### Does the baseline matter?

**What if dummies move one by one?** We predict the hourly wages of 534 workers, from the US Current Population Survey of 1985. Changing only the baseline of `occupation` changes the model with the smallest BIC: it has 5{#technical}, 7{#worker} or 8{#management} columns.
--- ja ---
### 基準水準で結果は変わるか

**ダミー変数を 1 本ずつ動かすとどうなるでしょうか。** 賃金データ（1985 年の米国 Current Population Survey）で、労働者 534 人の時給を予測します。職種 `occupation` の基準水準を変えるだけで、BIC が最小のモデルの説明変数は 5{#technical} 個、7{#worker} 個、8{#management} 個と変わります。
"""

# %%
workers, wage = load_wages()


def smallest_bic_on_path(X, y):
    path = best_subset(X, y)
    return path.variables(path.summary()["bic"].idxmin())


def with_dummies(baseline):
    others = pd.get_dummies(workers.drop(columns="occupation"), drop_first=True)
    occupations = pd.get_dummies(workers.occupation).drop(columns=baseline)
    return others.join(occupations).astype(float)


models = {
    b: smallest_bic_on_path(with_dummies(b), wage) for b in ["technical", "worker", "management"]
}


# %% folded=true
# Layout: each baseline's model, and the factor's dummies in it --- ja --- 表示：基準水準ごとのモデルと、そこに含まれるダミー変数
def by_baseline(models, factor):
    kept = []
    for names in models.values():
        dummies = [name for name in names if name in factor.cat.categories]
        kept.append(", ".join(dummies))
    columns = {
        "columns --- ja --- 説明変数の個数": list(map(len, models.values())),
        f"dummies of {factor.name} --- ja --- {factor.name} のダミー変数": kept,
    }
    return pd.DataFrame(columns, list(models)).rename_axis(columns="baseline --- ja --- 基準水準")


# %% role="with"
by_baseline(models, workers.occupation)

# %% [markdown] role="skip"
r"""
Our searches move a column of dtype `category` as a whole, as in `workers`, and every baseline then gives the same answer. The size $k$ counts terms, so a small $k$ can still mean many coefficients. RSS would favour factors with many levels, so among the models with $k$ terms our searches take the one with the smallest AIC.

The next cell therefore finds the smallest BIC *along that path*. When there are factors, a model off the path can have a smaller BIC, though none does here.
--- ja ---
このコースの探索は、`workers` にあるような dtype が `category` の列をまとめて動かすので、どの基準水準でも同じ答えになります。このとき $k$ は項の個数で、$k$ が小さくても係数は多いことがあります。RSS で比べると水準の多い変数が有利になるので、項が $k$ 個のモデルの中から AIC が最小のものを選びます。

したがって、次のセルが求めるのは、**そのパスの上で** BIC が最小のモデルです。カテゴリ変数があると、パスの外に BIC がもっと小さいモデルがありえます（このデータにはありません）。
"""

# %%
smallest_bic_on_path(workers, wage)

# %% [markdown] role="slide"
r"""
#### One term, five coefficients

Alone, `occupation` lowers $N \ln(\mathrm{RSS}/N)$ by 106{#occupation}, and `education` by 84{#education}. Each is one term, but the factor costs five coefficients: counting terms would flatter it. AIC still takes it first; BIC takes it fourth.
--- ja ---
#### 項は 1 つ、係数は 5 個

単独で入れたときの $N \ln(\mathrm{RSS}/N)$ の減少量は、`occupation` が 106{#occupation}、`education` が 84{#education} です。どちらも 1 つの項ですが、`occupation` は係数を 5 個使うので、項の個数だけで比べると有利になりすぎます。係数の個数に罰則を課しても AIC は最初に選び、BIC では 4 番目になります。
"""

# %% role="with"
moves = {
    "AIC": hybrid_stepwise(workers, wage, criterion="aic").moves.move,
    "BIC": hybrid_stepwise(workers, wage, criterion="bic").moves.move,
}
pd.DataFrame(moves).loc[1:].fillna("").rename_axis("step --- ja --- ステップ")

# %% claims=true
quoted(best_of_ten=1 - 0.95**10, **{baseline: len(names) for baseline, names in models.items()})
_levels = list(workers.occupation.cat.categories)
assert len(workers) == 534 and len(_levels) == 6
for _baseline in models:
    _order = sorted(_levels, key=lambda level: level != _baseline)
    _workers = workers.assign(occupation=workers.occupation.cat.reorder_categories(_order))
    assert smallest_bic_on_path(_workers, wage) == smallest_bic_on_path(workers, wage)
    assert hybrid_stepwise(_workers, wage, criterion="bic").moves.move.equals(moves["BIC"])
for _name in "occupation", "education":
    _ratio = np.sum((wage - wage.mean()) ** 2) / least_squares(workers[[_name]], wage).rss
    quoted(**{_name: 534 * np.log(_ratio)})
assert moves["AIC"][1] == moves["BIC"][4] == "+ occupation"
from itertools import combinations

_dummies = {name: pd.get_dummies(workers[[name]], drop_first=True) for name in workers}


def _bic_of(terms):
    columns = np.hstack([_dummies[name] for name in terms]).astype(float)
    d = columns.shape[1]
    return 534 * np.log(textbook.rss(columns, wage.to_numpy(), range(d))) + np.log(534) * d


_every = [terms for k in range(1, 10) for terms in combinations(workers, k)]
assert list(min(_every, key=_bic_of)) == smallest_bic_on_path(workers, wage)

# %% [markdown] role="skip"
r"""
### With pencil and paper

**How large a Z-score do AIC and BIC demand, and when do all the searches agree?**

**A.** Show that dropping $\mathbf{x}_j$ from a model with $k$ inputs multiplies RSS by $1 + Z_j^2/(N - k - 1)$. When $N$ is much larger than $k$, for which $Z_j$ does the drop lower AIC? And BIC?

<details><summary>Answer</summary>

The rise is $\hat\sigma^2 Z_j^2$ and $\hat\sigma^2 = \mathrm{RSS}/(N - k - 1)$, which gives the multiplier. The score therefore changes by $N \ln\bigl(1 + Z_j^2/(N - k - 1)\bigr) - c$. Since $\ln(1 + a) \approx a$ for small $a$, that is about $Z_j^2 - c$. So AIC drops an input when $|Z_j|$ is below about $\sqrt{2}$, and BIC when it is below about $\sqrt{\ln N}$. A 5% test's threshold is about 2.

</details>
--- ja ---
### 紙と鉛筆で

**AIC や BIC は、どれだけの Z スコアを要求するのでしょうか。すべての探索が一致するのはどんなときでしょうか。**

**A.** $k$ 変数のモデルから $\mathbf{x}_j$ を除くと、RSS が $1 + Z_j^2/(N - k - 1)$ 倍になることを示してください。$N$ が $k$ よりずっと大きいとき、除くことで AIC が下がるのは $Z_j$ がどんな値のときでしょうか。BIC ではどうでしょうか。

<details><summary>答え</summary>

増加量は $\hat\sigma^2 Z_j^2$ で、$\hat\sigma^2 = \mathrm{RSS}/(N - k - 1)$ なので、この倍率になります。したがってスコアの変化は $N \ln\bigl(1 + Z_j^2/(N - k - 1)\bigr) - c$ です。$a$ が小さければ $\ln(1 + a) \approx a$ なので、これはおよそ $Z_j^2 - c$ です。つまり、AIC は $|Z_j|$ がおよそ $\sqrt{2}$ 未満の変数を、BIC はおよそ $\sqrt{\ln N}$ 未満の変数を除きます。有意水準 5% の検定のしきい値はおよそ 2 です。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Suppose that the centred inputs are orthogonal to each other. Show that forward stepwise, backward stepwise and best subset choose the same models, ties aside.

<details><summary>Answer</summary>

Whichever other inputs are in the model, $\mathbf{z}_j$ is just the centred $\mathbf{x}_j$. So input $j$ is always worth the same amount, $(\mathbf{z}_j^T\mathbf{y})^2/\|\mathbf{z}_j\|^2$, and a subset lowers RSS by the sum of its members' amounts. The best $k$ are the $k$ largest. Forward collects them from the top, and backward discards from the bottom.

</details>
--- ja ---
**B.** 中心化した説明変数が互いに直交しているとします。同点の場合を除き、変数増加法、変数減少法、最良部分集合選択が同じモデルを選ぶことを示してください。

<details><summary>答え</summary>

モデルにほかのどの変数が入っていても、$\mathbf{z}_j$ は中心化した $\mathbf{x}_j$ そのものです。したがって変数 $j$ の寄与は常に $(\mathbf{z}_j^T\mathbf{y})^2/\|\mathbf{z}_j\|^2$ で、部分集合による RSS の減少量は、各変数の寄与の和になります。最良の $k$ 個は、寄与の大きい $k$ 個です。変数増加法はそれを上から拾い、変数減少法は下から捨てていきます。

</details>
"""

# %% [markdown] role="skip"
r"""
**C.** Can backward stepwise start when $N = p + 1$?

<details><summary>Answer</summary>

Yes. The Z-scores are undefined, because $\hat\sigma^2$ divides by zero, but the rise $\hat\beta_j^2 / v_j$ still ranks the inputs. That formula needs no assumption about the errors, since the identity for $v_j$ involves only $\mathbf{X}$.

</details>
--- ja ---
**C.** $N = p + 1$ のとき、変数減少法は使えるでしょうか。

<details><summary>答え</summary>

使えます。$\hat\sigma^2$ の分母が 0 になるので Z スコアは定義できませんが、増加量 $\hat\beta_j^2 / v_j$ で順位をつけられます。$v_j$ の等式は $\mathbf{X}$ だけに関するものなので、この式は誤差の性質によらず成り立ちます。

</details>
"""
