# %% [markdown] role="slide"
r"""
# 1. Multiple outputs

**We want to predict several things from the same inputs. Is that one problem, or several?**

ESL section 3.2.4, page 56 · core: about 50 minutes to read, 60 with the programs
--- ja ---
# 1. 複数の目的変数

**同じ説明変数から複数の量を予測したいとします。これは 1 つの問題でしょうか、それとも別々の問題でしょうか。**

ESL 3.2.4 項、56 ページ · 本編：読むだけで約 50 分、プログラムも書くと約 60 分
"""

# %% [markdown]
r"""
After this chapter you will be able to:

- fit several outputs at once, and say why the fit splits into separate regressions;
- remove the correlation between errors by *whitening*, and explain the book's *criterion* (3.40). A criterion is a number that a fit tries to make small, as least squares does with RSS.
--- ja ---
この章を終えると、次のことができるようになります。

- 複数の目的変数（output）をまとめて当てはめ、それが別々の回帰に分かれる理由を説明する。
- 白色化によって誤差の相関を取り除き、原著の規準 (3.40) の意味を説明する。規準とは、最小二乗法の RSS のように、当てはめで最小にする量のことです。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from itertools import combinations

import numpy as np
import pandas as pd

from seminar_helpers import check, explore, least_squares, load_schools, new_sample, picture
from seminar_helpers import set_language, textbook
from seminar_helpers.figures import BLACK, BLUE, DATA, GREY, ORANGE, RED, legend, literal, titled

set_language("en")

# %% [markdown] role="slide"
r"""
## Seventy schools, three scores

There are $N = 70$ schools (Charnes et al., 1981). Of the $p = 5$ inputs, four describe the pupils' families, and one counts the teachers. The last $K = 3$ columns of the table are the outputs: scores for reading, mathematics and self-esteem.
--- ja ---
## 70 校の 3 つの得点

$N = 70$ 校のデータです（Charnes et al., 1981）。$p = 5$ 個の説明変数（input）のうち、4 つは児童の家庭に関する指標で、1 つは教員数です。表の右端の $K = 3$ 列が目的変数で、読解（`reading`）、算数（`mathematics`）、自尊感情（`selfesteem`）の得点です。
"""

# %% role="with"
inputs, outputs = load_schools()
inputs.join(outputs).head(3)

# %% [markdown] role="slide"
r"""
## One linear model for each output

Number the outputs $k = 1, \dots, K$ (from chapter 4 on, $k$ will count inputs). Each output $Y_k$ has its own coefficients on the same inputs $X_j$, and its own error $\varepsilon_k$. The book calls the part without the error $f_k(X)$:

$$
Y_k = \beta_{0k} + \sum_{j=1}^p X_j \beta_{jk} + \varepsilon_k = f_k(X) + \varepsilon_k \tag{3.34, 3.35}
$$

Collect the outputs' values in $\mathbf{Y}$, the coefficients in $\mathbf{B}$ and the errors in $\mathbf{E}$, with a column for each output. As before, $\mathbf{X}$ starts with a column of ones.

$$
\underset{N \times K}{\mathbf{Y}} = \underset{N \times (p+1)}{\mathbf{X}} \;\; \underset{(p+1) \times K}{\mathbf{B}} + \underset{N \times K}{\mathbf{E}} \tag{3.36}
$$
--- ja ---
## 目的変数ごとに 1 つの線形モデル

目的変数に $k = 1, \dots, K$ と番号を付けます（第 4 章以降の $k$ は説明変数の個数です）。各 $Y_k$ は、共通の説明変数 $X_j$ に対して、それぞれ固有の係数（coefficient）と誤差（error）$\varepsilon_k$ をもちます。原著は、誤差を除いた部分を $f_k(X)$ と書きます。

[same]

目的変数ごとに 1 列を使って、値を $\mathbf{Y}$、係数を $\mathbf{B}$、誤差を $\mathbf{E}$ に並べます。$\mathbf{X}$ の先頭は定数項の列（すべて 1）です。

[same]
"""

# %% [markdown] role="subslide"
r"""
We shall need to read (3.36) both by columns and by rows.

- **Column** $k$ of $\mathbf{Y}$, $\mathbf{B}$ and $\mathbf{E}$ is one output at all the schools: $\mathbf{y}_k = \mathbf{X}\beta_k + \mathbf{e}_k$. So $\beta_k$ is now a whole column, the $p + 1$ coefficients of output $k$.
- **Row** $i$, written as a column vector, is all the outputs at one school: $y_i = \mathbf{B}^T x_i + \varepsilon_i$, where $\varepsilon_i$ holds that school's $K$ errors. The transpose appears because the row $x_i^T\mathbf{B}$ has been turned into a column. The book writes $f(x_i)$ for these $K$ predictions, $\mathbf{B}^T x_i$.
--- ja ---
式 (3.36) は、2 つの向きに読めます。

- $\mathbf{Y}$、$\mathbf{B}$、$\mathbf{E}$ の第 $k$ **列**は、全学校にわたる 1 つの目的変数に対応し、$\mathbf{y}_k = \mathbf{X}\beta_k + \mathbf{e}_k$ です。ここでの $\beta_k$ は 1 つの数ではなく、目的変数 $k$ の $p + 1$ 個の係数を並べたベクトルです。
- 第 $i$ **行**は、1 つの学校のすべての目的変数です。列ベクトルとして書くと $y_i = \mathbf{B}^T x_i + \varepsilon_i$ で、$\varepsilon_i$ はその学校の $K$ 個の誤差を並べたベクトルです。転置が付くのは、行ベクトル $x_i^T\mathbf{B}$ を列ベクトルに直したからです。原著は、この $K$ 個の予測値 $\mathbf{B}^T x_i$ を $f(x_i)$ と書きます。
"""

# %% [markdown] role="slide"
r"""
## A sum of squares is a trace

Write $y_{ik}$ for output $k$ at school $i$. Any choice of $\mathbf{B}$ predicts it by $f_k(x_i)$, and leaves a residual. RSS adds the squares of all these residuals:

$$
\mathrm{RSS}(\mathbf{B}) = \sum_{k=1}^K \sum_{i=1}^N \bigl(y_{ik} - f_k(x_i)\bigr)^2 \tag{3.37}
$$

The book also writes this with a **trace**, $\operatorname{tr}$, which is the sum of a square matrix's diagonal. For any matrix $A$, diagonal entry $k$ of $A^T A$ is the sum of the squares in column $k$ of $A$. So $\operatorname{tr}(A^T A)$ adds the squares of all the entries of $A$.
--- ja ---
## 平方和はトレースで書ける

学校 $i$ の目的変数 $k$ の値を $y_{ik}$ と書きます。$\mathbf{B}$ を 1 つ決めると、予測値 $f_k(x_i)$ と残差が、学校ごと、目的変数ごとに決まります。その 2 乗の総和が残差平方和です。

[same]

原著はこれを、正方行列の対角成分の和である**トレース**（trace）$\operatorname{tr}$ でも表します。どんな行列 $A$ でも、$A^T A$ の第 $k$ 対角成分は、$A$ の第 $k$ 列の 2 乗和です。したがって $\operatorname{tr}(A^T A)$ は、$A$ の全成分の 2 乗和です。
"""

# %% [markdown] role="subslide"
r"""
For example,

$$
A = \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}, \quad A^T A = \begin{pmatrix} 10 & 14 \\ 14 & 20 \end{pmatrix}, \quad \operatorname{tr}(A^T A) = 30 = 1^2 + 3^2 + 2^2 + 4^2 .
$$

Now let $A$ be the matrix of residuals, $\mathbf{Y} - \mathbf{X}\mathbf{B}$:

$$
\mathrm{RSS}(\mathbf{B}) = \operatorname{tr}\bigl[(\mathbf{Y} - \mathbf{X}\mathbf{B})^T (\mathbf{Y} - \mathbf{X}\mathbf{B})\bigr] \tag{3.38}
$$
--- ja ---
例を挙げます。

[same]

$A$ を残差の行列 $\mathbf{Y} - \mathbf{X}\mathbf{B}$ にすれば、次を得ます。

[same]
"""

# %% claims=true
small = np.array([[1, 2], [3, 4]])
assert (small.T @ small == [[10, 14], [14, 20]]).all()

# %% [markdown] role="slide"
r"""
## The fit splits into separate regressions

The inner sum of (3.37) involves only column $k$ of $\mathbf{Y}$ and of $\mathbf{B}$:

$$
\mathrm{RSS}(\mathbf{B}) = \sum_{k=1}^K \|\mathbf{y}_k - \mathbf{X}\beta_k\|^2
$$

Changing $\beta_k$ changes only term $k$, so we can minimise each term alone. By (3.6), $\hat\beta_k = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y}_k$. Every output is multiplied by the same matrix, so one product gives all $K$ results, side by side:

$$
\hat{\mathbf{B}} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y} . \tag{3.39}
$$
--- ja ---
## 当てはめは別々の回帰に分かれる

式 (3.37) の内側の和に現れるのは、$\mathbf{Y}$ と $\mathbf{B}$ の第 $k$ 列だけです。

[same]

$\beta_k$ を変えても第 $k$ 項しか変わらないので、各項を別々に最小化できます。式 (3.6) より $\hat\beta_k = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y}_k$ です。どの目的変数にも同じ行列を掛けるので、$K$ 個の結果を横に並べたものは、1 つの積で書けます。

[same]
"""

# %% [markdown] role="skip"
r"""
On the schools, fitting the outputs together or one at a time gives the same coefficients.
--- ja ---
学校データで確かめると、3 つの目的変数をまとめて当てはめても、1 つずつ当てはめても、係数は同じです。
"""

# %%
X = textbook.with_ones(inputs)
Y = outputs.to_numpy()
B_hat = textbook.least_squares(X, Y)
one_at_a_time = np.column_stack([textbook.least_squares(X, y) for y in Y.T])
np.allclose(B_hat, one_at_a_time)

# %% [markdown] role="slide"
r"""
## The errors move together

Do separate fits overlook something? Look at the residuals that they leave. When a school's reading score is above its prediction, its mathematics score is usually above its prediction too.
--- ja ---
## 誤差は連動する

別々に当てはめて、見落としはないのでしょうか。残差を見てみましょう。読解が予測を上回る学校は、たいてい算数でも予測を上回っています。
"""


# %% folded=true
# Drawing: each pair of columns, with its correlation --- ja --- 描画：列の各組の散布図と相関
def scatter_pairs(table):
    table = pd.DataFrame(table)
    pairs = list(combinations(table.columns, 2))
    numeric = table.dtypes.map(pd.api.types.is_numeric_dtype)
    if not pairs or not numeric.all():
        raise ValueError(
            "table must have at least two columns, all numeric. --- ja --- table には、数値だけの列が 2 本以上必要です。"
        )
    rows = int(np.ceil(len(pairs) / 3))

    def draw(fig):
        for place, (a, b) in enumerate(pairs, start=1):
            ax = fig.add_subplot(rows, min(3, len(pairs)), place)
            ax.plot(table[a], table[b], **DATA, markersize=4)
            residual = " residual --- ja ---  の残差"
            ax.set(xlabel=literal(a) + residual, ylabel=literal(b) + residual)
            correlation = table[a].corr(table[b])
            ax.set_title(f"correlation {correlation:.2f} --- ja --- 相関 {correlation:.2f}")

    alt_text = "A scatter plot of each pair of columns, headed by their correlation. --- ja --- 列の各組の散布図と、その相関。"
    return picture(draw, height=3 * rows, alt_text=alt_text)


# %% role="with"
scatter_pairs(outputs - X @ B_hat)

# %% [markdown]
r"""
The scales differ too: the errors' estimated standard deviation is 6.2{#sd_maths} in mathematics and only 1.2{#sd_esteem} in self-esteem. So plain RSS seems unfair in two ways. It hardly notices self-esteem, whose squares are so small. And it counts nearly the same error twice, once in reading and once in mathematics. The rest of this chapter builds a fairer criterion.
--- ja ---
尺度も異なり、誤差の標準偏差の推定値は算数で 6.2{#sd_maths}、自尊感情ではわずか 1.2{#sd_esteem} です。そうすると、通常の RSS は 2 つの点で不公平に見えます。自尊感情をほとんど無視してしまうことと、読解と算数に現れたほぼ同じ誤差を二重に数えることです。この章の残りでは、もっと公平な規準を作ります。
"""

# %% claims=true
table = outputs - X @ B_hat
quoted(sd_maths=table.mathematics.std(ddof=6), sd_esteem=table.selfesteem.std(ddof=6))
assert table.reading.corr(table.mathematics) > 0.85
assert X.shape == (70, 6) and Y.shape == (70, 3)

# %% [markdown] role="slide"
r"""
## The covariance matrix

Let $\varepsilon$ hold the $K$ errors of one row, each of mean zero. The product $\varepsilon^T\varepsilon$ is a number. But $\varepsilon\varepsilon^T$, a column times a row, is a matrix of all the products of two errors. Its expectation is the **covariance matrix** $\Sigma$ (a capital sigma, and not a sum). With two outputs,

$$
\Sigma = \operatorname{Cov}(\varepsilon) = \mathrm{E}\,\varepsilon\varepsilon^T = \begin{pmatrix} \mathrm{E}\,\varepsilon_1^2 & \mathrm{E}\,\varepsilon_1\varepsilon_2 \\ \mathrm{E}\,\varepsilon_2\varepsilon_1 & \mathrm{E}\,\varepsilon_2^2 \end{pmatrix} .
$$

The variances are on the diagonal, and the covariance is off it. Here $\varepsilon_1$ and $\varepsilon_2$ are the errors of outputs 1 and 2, not of rows 1 and 2. And $\mathrm{E}$ is an expectation, not the bold matrix $\mathbf{E}$.
--- ja ---
## 共分散行列

ある 1 行の $K$ 個の誤差（平均は 0）を並べたベクトルを $\varepsilon$ とします。$\varepsilon^T\varepsilon$ は 1 つの数ですが、列ベクトルに行ベクトルを掛けた $\varepsilon\varepsilon^T$ は、2 つの誤差の積をすべて並べた行列です。その期待値が**共分散行列**（covariance matrix）$\Sigma$ です（和の記号ではありません）。目的変数が 2 つなら、次のとおりです。

[same]

対角成分は分散、それ以外は共分散です。ここでの $\varepsilon_1$、$\varepsilon_2$ の添字は、行ではなく目的変数の番号です。また、$\mathrm{E}$ は期待値で、太字の行列 $\mathbf{E}$ とは別物です。
"""

# %% [markdown] role="subslide"
r"""
Here is an example for your pencil. Suppose that a row's two errors are one of four pairs, all equally likely:

$$
(2, 2), \quad (2, 0), \quad (-2, 0), \quad (-2, -2)
$$

The first error's square is always 4. The second error's square averages $(4 + 0 + 0 + 4)/4 = 2$. Their product also averages $(4 + 0 + 0 + 4)/4 = 2$. So

$$
\Sigma = \begin{pmatrix} 4 & 2 \\ 2 & 2 \end{pmatrix} .
$$

The correlation is $2/(\sqrt{4}\sqrt{2}) = 0.71{#pencil_correlation}$: these errors tend to move together.
--- ja ---
手計算できる例を見ましょう。ある行の 2 つの誤差が、次の 4 組のどれかを等しい確率でとるとします。

[same]

1 つ目の誤差の 2 乗は常に 4 です。2 つ目の誤差の 2 乗の平均は $(4 + 0 + 0 + 4)/4 = 2$、2 つの積の平均も $(4 + 0 + 0 + 4)/4 = 2$ です。したがって、共分散行列は次のとおりです。

[same]

相関は $2/(\sqrt{4}\sqrt{2}) = 0.71{#pencil_correlation}$ で、2 つの誤差には連動する傾向があります。
"""

# %% [markdown] role="subslide"
r"""
$\Sigma$ gives the variance of any combination $a^T\varepsilon$ of the errors. A combination has mean zero, so its variance is the expectation of its square. Since $a^T\varepsilon$ and $\varepsilon^T a$ are the same number, that square is $(a^T\varepsilon)(\varepsilon^T a)$. The vector $a$ is not random, so it can be taken outside the expectation:

$$
\operatorname{Var}(a^T\varepsilon) = a^T\, \mathrm{E}(\varepsilon\varepsilon^T)\, a = a^T \Sigma a
$$

In the example, the sum of the two errors has $a = (1, 1)^T$. Then $\Sigma a = (6, 4)^T$, and the variance is $a^T\Sigma a = 6 + 4 = 10$. Check it: the four sums are $4, 2, -2, -4$, and their squares average 10.
--- ja ---
$\Sigma$ からは、誤差のどんな線形結合 $a^T\varepsilon$ の分散も求まります。線形結合の平均は 0 なので、分散は 2 乗の期待値です。$a^T\varepsilon$ と $\varepsilon^T a$ は同じ数ですから、2 乗は $(a^T\varepsilon)(\varepsilon^T a)$ と書けます。$a$ は定数のベクトルなので、期待値の外に出せます。

[same]

上の例で 2 つの誤差の和を考えると、$a = (1, 1)^T$ です。$\Sigma a = (6, 4)^T$ なので、分散は $a^T\Sigma a = 6 + 4 = 10$ です。実際、4 組の和は $4, 2, -2, -4$ で、その 2 乗の平均は 10 です。
"""

# %% [markdown] role="subslide"
r"""
We make three assumptions about the errors.

- The errors of different rows are independent.
- Every row has the same $\Sigma$.
- $\Sigma$ is **positive definite**: $a^T \Sigma a > 0$ for every $a \ne 0$. In words, no combination of the outputs is free of error.

The errors need not be normally distributed.
--- ja ---
誤差について、次の 3 つを仮定します。

- 異なる行の誤差は、互いに独立です。
- $\Sigma$ は、どの行でも同じです。
- $\Sigma$ は**正定値**（positive definite）、つまり任意の $a \ne 0$ について $a^T \Sigma a > 0$ です。目的変数をどう線形結合しても誤差は消えない、という意味です。

誤差が正規分布に従う必要はありません。
"""

# %% [markdown] role="slide"
r"""
## Whitening

A plain sum of squares would be fair if the errors were uncorrelated, and all had variance 1. Can we make them so?

With only one error, this is easy: divide it by $\sigma$, the square root of its variance. For a vector of errors we need a square root of $\Sigma$: a matrix $L$ with $\Sigma = L L^T$. Every positive definite $\Sigma$ has such an $L$, and $L$ has an inverse. The usual choice of $L$ has only zeros above its diagonal, and is called the **Cholesky factor**.
--- ja ---
## 白色化

誤差が互いに無相関で、分散がどれも 1 なら、単純な平方和で公平に測れます。誤差をそのように変換できないでしょうか。

誤差が 1 つなら、分散の平方根 $\sigma$ で割れば済みます。誤差のベクトルで同じことをするには、$\Sigma$ の平方根、つまり $\Sigma = L L^T$ となる行列 $L$ が必要です。$\Sigma$ が正定値なら、逆行列をもつ $L$ が必ずあります。普通は対角成分より上が 0 のものを使い、**コレスキー因子**（Cholesky factor）と呼びます。
"""

# %% [markdown] role="subslide"
r"""
In place of dividing by $\sigma$, we multiply by $L^{-1}$. This is called **whitening**.

Write $L^{-T}$ for the transpose of $L^{-1}$. It is also the inverse of $L^T$, because $L^T L^{-T} = (L^{-1}L)^T = \mathbf{I}$. Now find the covariance of the whitened errors. Use $(L^{-1}\varepsilon)^T = \varepsilon^T L^{-T}$, take the constant matrices outside the expectation, and put in $\Sigma = LL^T$:

$$
\begin{aligned}
\operatorname{Cov}(L^{-1}\varepsilon) &= \mathrm{E}(L^{-1}\varepsilon\,\varepsilon^T L^{-T}) \\
&= L^{-1}\, \Sigma\, L^{-T} \\
&= (L^{-1} L)(L^T L^{-T}) = \mathbf{I} .
\end{aligned}
$$

The identity has ones on its diagonal, and zeros elsewhere. So the whitened errors have variance 1, and their correlation is gone.
--- ja ---
$\sigma$ で割る代わりに、$L^{-1}$ を掛けます。この操作を**白色化**（whitening）といいます。

$L^{-1}$ の転置を $L^{-T}$ と書きます。$L^T L^{-T} = (L^{-1}L)^T = \mathbf{I}$ なので、これは $L^T$ の逆行列でもあります。白色化した誤差の共分散行列を求めましょう。$(L^{-1}\varepsilon)^T = \varepsilon^T L^{-T}$ を使い、定数の行列を期待値の外に出して、$\Sigma = LL^T$ を代入します。

[same]

単位行列は、対角成分が 1 でそれ以外が 0 です。つまり、白色化した誤差の分散は 1 で、相関は消えています。
"""

# %% [markdown] role="slide"
r"""
### Whitening by hand

To find $L$ for our example, write it with unknown entries, and multiply out $LL^T$:

$$
\begin{pmatrix} b & 0 \\ c & d \end{pmatrix} \begin{pmatrix} b & c \\ 0 & d \end{pmatrix} = \begin{pmatrix} b^2 & bc \\ bc & c^2 + d^2 \end{pmatrix} = \begin{pmatrix} 4 & 2 \\ 2 & 2 \end{pmatrix}
$$

Match the entries in turn. From $b^2 = 4$ we take $b = 2$. Then $bc = 2$ gives $c = 1$, and $c^2 + d^2 = 2$ gives $d = 1$.
--- ja ---
### 手計算で白色化する

先ほどの例の $L$ を求めるには、成分を未知数にして $LL^T$ を計算します。

[same]

成分を順に比べます。$b^2 = 4$ から $b = 2$ とします。次に $bc = 2$ から $c = 1$、$c^2 + d^2 = 2$ から $d = 1$ です。
"""

# %% [markdown] role="subslide"
r"""
The whitened errors $w = L^{-1}\varepsilon$ solve $Lw = \varepsilon$, which says that $2w_1 = \varepsilon_1$ and $w_1 + w_2 = \varepsilon_2$. So $w_1 = \tfrac12\varepsilon_1$ and $w_2 = -\tfrac12\varepsilon_1 + \varepsilon_2$. The coefficients in these two formulas are the two rows of $L^{-1}$:

$$
L = \begin{pmatrix} 2 & 0 \\ 1 & 1 \end{pmatrix}, \qquad L^{-1} = \begin{pmatrix} \tfrac12 & 0 \\ -\tfrac12 & 1 \end{pmatrix}
$$

| Errors $\varepsilon$ | $(2, 2)$ | $(2, 0)$ | $(-2, 0)$ | $(-2, -2)$ |
|---|---|---|---|---|
| Whitened errors $w$ | $(1, 1)$ | $(1, -1)$ | $(-1, 1)$ | $(-1, -1)$ |

Every square is now 1, and the products $1, -1, -1, 1$ average zero. The first error predicts a part of the second, namely $\tfrac12\varepsilon_1$, and whitening has subtracted that part.
--- ja ---
白色化した誤差 $w = L^{-1}\varepsilon$ は $Lw = \varepsilon$ の解で、成分で書けば $2w_1 = \varepsilon_1$、$w_1 + w_2 = \varepsilon_2$ です。よって $w_1 = \tfrac12\varepsilon_1$、$w_2 = -\tfrac12\varepsilon_1 + \varepsilon_2$ です。この 2 つの式の係数が、そのまま $L^{-1}$ の第 1 行と第 2 行になります。

[same]

| 誤差 $\varepsilon$ | $(2, 2)$ | $(2, 0)$ | $(-2, 0)$ | $(-2, -2)$ |
|---|---|---|---|---|
| 白色化した誤差 $w$ | $(1, 1)$ | $(1, -1)$ | $(-1, 1)$ | $(-1, -1)$ |

2 乗はどれも 1 になり、積 $1, -1, -1, 1$ の平均は 0 です。2 つ目の誤差のうち $\tfrac12\varepsilon_1$ は 1 つ目の誤差から予測できる部分で、白色化はこれを取り除いたのです。
"""

# %% claims=true
four_pairs = np.array([[2, 2], [2, 0], [-2, 0], [-2, -2]])
by_hand = four_pairs.T @ four_pairs / 4
assert np.allclose(by_hand @ [1, 1], [6, 4])
assert np.allclose(by_hand, [[4, 2], [2, 2]]) and four_pairs.sum(axis=1).var() == 10
quoted(pencil_correlation=np.corrcoef(four_pairs.T)[0, 1])
assert np.allclose(np.linalg.cholesky(by_hand), [[2, 0], [1, 1]])
assert np.allclose(np.linalg.inv([[2, 0], [1, 1]]), [[0.5, 0], [-0.5, 1]])
assert np.allclose(textbook.whiten(four_pairs, by_hand), [[1, 1], [1, -1], [-1, 1], [-1, -1]])

# %% [markdown] role="skip"
r"""
### Exercise: whiten a whole matrix

Row $i$ of the $N \times K$ array `E` is $\varepsilon_i$, the errors of school $i$. Return the array whose row $i$ is $L^{-1}\varepsilon_i$, with `np.linalg.cholesky(Sigma)` for $L$.
--- ja ---
### 演習：行列全体を白色化する

$N \times K$ の配列 `E` の第 $i$ 行は、学校 $i$ の誤差 $\varepsilon_i$ です。第 $i$ 行が $L^{-1}\varepsilon_i$ である配列を返してください。$L$ には `np.linalg.cholesky(Sigma)` を使います。
"""


# %%
def my_whiten(E, Sigma):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("whiten", my_whiten)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

In the formula, $\varepsilon_i$ is a column, but in `E` it is a row. `np.linalg.solve(L, A)` applies $L^{-1}$ to every column of `A`.

</details>
--- ja ---
<details><summary>ヒント</summary>

式は列ベクトルに対するものですが、`E` では誤差が行に並んでいます。`np.linalg.solve(L, A)` は、`A` の各列に $L^{-1}$ を掛けます。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_whiten(E, Sigma):
    L = np.linalg.cholesky(Sigma)
    return np.linalg.solve(L, E.T).T
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
## A criterion for correlated errors

So here is a fairer criterion: whiten first, and then add the squares. Recall that $L^{-T}L^{-1} = (LL^T)^{-1}$, because inverting a product reverses its order. So one row gives

$$
\|L^{-1}\varepsilon\|^2 = \varepsilon^T L^{-T} L^{-1} \varepsilon = \varepsilon^T (L L^T)^{-1} \varepsilon = \varepsilon^T \Sigma^{-1} \varepsilon ,
$$

which is called the squared **Mahalanobis distance**. Measure each row's residuals in this way, and add over the rows:

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \sum_{i=1}^N \bigl(y_i - f(x_i)\bigr)^T \Sigma^{-1} \bigl(y_i - f(x_i)\bigr) \tag{3.40}
$$

With $\Sigma = \mathbf{I}$ this is the plain RSS.
--- ja ---
## 相関のある誤差のための規準

これで、より公平な規準が作れます。先に白色化してから、2 乗を足せばよいのです。積の逆行列では順序が逆になるので $L^{-T}L^{-1} = (LL^T)^{-1}$ で、1 行分の値は次のようになります。

[same]

これを**マハラノビス距離**（Mahalanobis distance）の 2 乗といいます。各行の残差をこの方法で測り、すべての行について足します。

[same]

$\Sigma = \mathbf{I}$ なら、通常の RSS に戻ります。
"""

# %% [markdown] role="subslide"
r"""
With the $\Sigma$ of our example, suppose that a row has the residuals $(4, 3)$. Whitened, they are $4/2 = 2$ and $3 - 4/2 = 1$, so this row adds $2^2 + 1^2 = 5$ to the criterion. The formula with $\Sigma^{-1}$ agrees. Multiply out $\Sigma^{-1} = L^{-T}L^{-1}$ to get the square matrix here:

$$
\begin{pmatrix} 4 & 3 \end{pmatrix} \begin{pmatrix} \tfrac12 & -\tfrac12 \\ -\tfrac12 & 1 \end{pmatrix} \begin{pmatrix} 4 \\ 3 \end{pmatrix} = \begin{pmatrix} 4 & 3 \end{pmatrix} \begin{pmatrix} \tfrac12 \\ 1 \end{pmatrix} = 5
$$
--- ja ---
先ほどの例の $\Sigma$ で、ある行の残差が $(4, 3)$ だったとします。白色化すると $4/2 = 2$ と $3 - 4/2 = 1$ なので、この行は規準に $2^2 + 1^2 = 5$ だけ寄与します。$\Sigma^{-1}$ を使う式でも、同じ値になります。次の式の正方行列は、$\Sigma^{-1} = L^{-T}L^{-1}$ を計算したものです。

[same]
"""

# %% [markdown] role="skip"
r"""
For the schools we must estimate $\Sigma$. For each pair of outputs, we multiply their residuals, add over the schools, and divide by $N - p - 1$, as we did for $\hat\sigma^2$ in chapter 0. The code then computes (3.40) twice: by whitening, and by the formula with $\Sigma^{-1}$.
--- ja ---
学校データでは、$\Sigma$ を推定する必要があります。目的変数の組ごとに残差の積を全学校について足し、第 0 章の $\hat\sigma^2$ と同様に $N - p - 1$ で割ります。次のコードは、そのうえで式 (3.40) を、白色化する方法と $\Sigma^{-1}$ を使う方法の 2 通りで計算します。
"""

# %%
residuals = Y - X @ B_hat
Sigma_hat = residuals.T @ residuals / (70 - 5 - 1)

white = textbook.whiten(residuals, Sigma_hat)  # as in the exercise --- ja --- 演習と同じ計算
by_whitening = np.sum(white**2)
by_formula = sum(r @ np.linalg.inv(Sigma_hat) @ r for r in residuals)
np.allclose(by_whitening, by_formula)

# %% claims=true
assert np.allclose(white.T @ white / (70 - 5 - 1), np.eye(3))
assert np.allclose(np.linalg.inv(by_hand), [[0.5, -0.5], [-0.5, 1]])
assert np.allclose(textbook.whiten(np.array([[4, 3]]), by_hand), [[2, 1]])

# %% [markdown] role="slide"
r"""
## Two residuals of the same length

> **Predict.** Two errors have variance 1 and correlation 0.8. The residuals $u = (1, 1)^T$ and $v = (1, -1)^T$ each add 2 to plain RSS. Which adds more to (3.40)? Does it add about twice as much as the other, or about ten times as much?
--- ja ---
## 長さの等しい 2 つの残差

> **予想してみましょう。** 2 つの誤差の分散は 1、相関は 0.8 です。残差 $u = (1, 1)^T$ と $v = (1, -1)^T$ は、通常の RSS への寄与がどちらも 2 です。式 (3.40) への寄与が大きいのはどちらでしょうか。比は約 2 倍、約 10 倍のどちらでしょうか。
"""

# %% [markdown]
r"""
To find out, watch where whitening sends $u$ and $v$. The left panel shows them among the errors of $N$ rows, which are the grey dots. Any residual on the black ring would add 4 to (3.40). The right panel shows the same picture, whitened. There, what a point adds to (3.40) is simply its squared distance from the centre. We start at correlation 0.

We make the errors by multiplying independent noise by $L$. Whitening multiplies by $L^{-1}$ and gives that noise back, so the grey dots on the right never move with the correlation. Their true correlation is zero, although a small sample shows some correlation by chance.
--- ja ---
白色化で $u$ と $v$ がどこへ移るかを見れば分かります。左の図は、この 2 点と $N$ 行分の誤差（灰色の点）です。黒い曲線は、式 (3.40) への寄与が 4 になる点を結んだものです。右の図は同じものを白色化した結果で、ここでは中心からの距離の 2 乗が、そのまま寄与になります。最初は相関を 0 にしてあります。

誤差は、独立なノイズに $L$ を掛けて作っています。白色化はちょうどその逆の操作なので、右の図の灰色の点は、相関を変えても動きません。その真の相関は 0 ですが、小さい標本には偶然による相関が残ります。
"""

# %% [markdown] on_screen=true
r"""
Move the correlation to $\pm 0.8$, and follow $u$ and $v$. Then lower $N$, and try a few new samples.
--- ja ---
「相関」を $\pm 0.8$ まで動かし、$u$ と $v$ を目で追ってください。次に、$N$ を減らして「新しい標本」を何度か押してみましょう。
"""


# %% folded=true
# Drawing: a cloud of errors and its whitened copy --- ja --- 描画：誤差の散布図と、その白色化
def _pair_covariance(correlation, sd=(1, 1)):
    """The covariance matrix of two errors with these standard deviations."""
    if np.shape(sd) != (2,) or min(sd) <= 0:
        raise ValueError(
            f"sd must be two positive numbers, not {sd}. --- ja --- sd には正の数を 2 つ指定してください（指定された値：{sd}）。"
        )
    return np.outer(sd, sd) * [[1, correlation], [correlation, 1]]


def _white_pairs(noise):
    """Twenty samples of 200 pairs. The noise must be standardised, or Sigma would be untrue."""
    generators = [np.random.default_rng(seed) for seed in range(20)]
    pairs = np.array([noise(rng, (200, 2)) for rng in generators])
    mean, variance = pairs.mean(), pairs.var()
    if abs(mean) > 0.1 or abs(variance - 1) > 0.2:
        raise ValueError(
            f"noise must have mean 0 and variance 1, not {mean:z.1f} and {variance:.1f}. Set the errors' size with sd. --- ja --- noise は平均 0、分散 1 にしてください（今は平均 {mean:z.1f}、分散 {variance:.1f}）。誤差の大きさは sd で指定します。"
        )
    return pairs


def whitening(u, v, sd=(1, 1), noise=np.random.Generator.standard_normal):
    marked = np.array([u, v], dtype=float)
    samples = _white_pairs(noise)
    correlations = np.arange(-9, 10) / 10
    covariances = [_pair_covariance(r, sd) for r in correlations]
    whitened = [textbook.whiten(marked, Sigma) for Sigma in covariances]
    farthest = np.abs([marked, *whitened]).max()
    reach = 1.1 * max(4, 4 * max(sd), farthest)
    angles = np.linspace(0, 2 * np.pi, 101)
    circle = 2 * np.column_stack([np.cos(angles), np.sin(angles)])
    u_name = "u = ({:g}, {:g})".format(*u).replace("-", "−")
    v_name = "v = ({:g}, {:g})".format(*v).replace("-", "−")
    dots = dict(color=GREY, marker="o", linestyle="none", markersize=3.5)
    styles = {
        "errors --- ja --- 誤差": dots,
        r"$\varepsilon^T \Sigma^{-1} \varepsilon = 4$": dict(color=BLACK, linewidth=1.5),
        u_name: dict(color=BLUE, marker="s", linestyle="none", markersize=9),
        v_name: dict(color=RED, marker="^", linestyle="none", markersize=10),
    }

    def stage(fig):
        names = ["error --- ja --- 誤差", "whitened error --- ja --- 白色化した誤差"]
        for ax, name in zip(fig.subplots(1, 2), names):
            ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
            ax.set(xlabel=f"{name} 1", ylabel=f"{name} 2")
            ax.locator_params(nbins=5, integer=True)
        legend(fig, styles)

    def frame(left, right, correlation, N, sample):
        Sigma = covariances[np.abs(correlations - correlation).argmin()]
        L = np.linalg.cholesky(Sigma)
        errors = samples[sample, :N] @ L.T
        layers = [errors, circle @ L.T, marked[:1], marked[1:]]
        for points, style in zip(layers, styles.values()):
            left.plot(*points.T, **style)
            right.plot(*textbook.whiten(points, Sigma).T, **style)
        before = np.corrcoef(errors.T)[0, 1]
        after = np.corrcoef(textbook.whiten(errors, Sigma).T)[0, 1]
        by_u, by_v = np.sum(textbook.whiten(marked, Sigma) ** 2, axis=1)
        return (
            f"To (3.40), u adds {by_u:.2f} and v adds {by_v:.2f} --- ja --- 式 (3.40) への寄与：u は {by_u:.2f}、v は {by_v:.2f}"
            "      "
            f"sample correlation {before:.2f}, whitened {after:.2f} --- ja --- 標本相関 {before:.2f}、白色化後 {after:.2f}"
        ).replace("-", "−")

    return explore(
        frame,
        stage,
        correlation=titled("correlation --- ja --- 相関", correlations),
        N=[5, 8, 11, 12, 15, 20, 30, 50, 100, 200],
        sample=titled("sample --- ja --- 標本", new_sample(range(20))),
        start={"correlation": 0, "N": 100},
        deck={"N": [5, 12, 100], "sample": [0, 1, 2]},
        key_frames=[{"correlation": 0}, {"correlation": 0.8}, {"correlation": -0.8}],
        height=3.6,
        alt_text="Correlated errors with their ellipse and two marked points, beside a whitened copy. --- ja --- 相関のある誤差とその楕円、印を付けた 2 点、およびそれらを白色化した図。",
    )


# %% role="with"
def noise(rng, size):  # of mean 0 and variance 1 --- ja --- 平均 0、分散 1
    return rng.normal(0, 1, size)


whitening(u=(1, 1), v=(1, -1), sd=(1, 1), noise=noise)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At correlation 0.8, $v$ adds **9{#ratio} times** as much: 10{#v} against 1.11{#u}. Such errors often rise together, as in $u$. They seldom go opposite ways, as in $v$. So (3.40) measures how surprising a residual is, not how long it is.

![At correlation 0.8, u lies inside the ellipse and v far outside it.](whitening.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

相関が 0.8 のとき、寄与は $v$ が 10{#v}、$u$ が 1.11{#u} で、$v$ は $u$ の **9{#ratio} 倍**です。2 つの誤差は $u$ のように同じ向きに出やすく、$v$ のように逆向きに出ることはまれです。式 (3.40) が測るのは、残差の長さではなく、その起こりにくさなのです。

![相関が 0.8 のとき、u は楕円の内側に、v は楕円のはるか外側にある。](whitening.key_frames[1])

</details>
"""

# %% claims=true
u_and_v = np.array([[1, 1], [1, -1]])
adds = {r: np.diag(u_and_v @ np.linalg.inv(_pair_covariance(r)) @ u_and_v.T) for r in (0.8, -0.8)}
quoted(u=adds[0.8][0], v=adds[0.8][1], ratio=adds[0.8][1] / adds[0.8][0])
assert np.allclose(adds[-0.8], adds[0.8][::-1]) and np.allclose(adds[0.8], [2 / 1.8, 2 / 0.2])
chance = {N: [np.corrcoef(pairs[:N].T)[0, 1] for pairs in _white_pairs(noise)] for N in (5, 100)}
assert np.abs(chance[5]).mean() > 0.3 > 0.12 > np.abs(chance[100]).mean()
assert np.allclose(_pair_covariance(0.5**0.5, sd=(2, 2**0.5)), by_hand)

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
**Change the experiment** in the figure's cell. With `sd=(2, 1)`, the first error has standard deviation 2. If `noise` returns `rng.uniform(-1.73, 1.73, size)`, the errors are not normally distributed. Does whitening still remove their correlation?

<details><summary>Answer</summary>

Yes, in both cases. Our proof used only that the errors' covariance is $LL^T$. It did not use the shape of their distribution.

</details>
--- ja ---
図のセルで、**実験の条件を変えてみましょう**。`sd=(2, 1)` とすると、1 つ目の誤差の標準偏差が 2 になります。`noise` の戻り値を `rng.uniform(-1.73, 1.73, size)` にすると、誤差は正規分布に従わなくなります。それでも、白色化で相関は消えるでしょうか。

<details><summary>答え</summary>

どちらの場合も消えます。証明で使ったのは、誤差の共分散行列が $LL^T$ であることだけで、分布の形は使っていません。

</details>
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- With the same inputs, least squares for $K$ outputs is $K$ separate regressions.
- The errors of different outputs are often correlated. Whitening multiplies them by $L^{-1}$, where $\Sigma = LL^T$, and removes the correlation.
- Criterion (3.40) is the sum of squares of the whitened residuals. Each of its terms involves all the outputs.
--- ja ---
## まとめ

- 説明変数が共通なら、$K$ 個の目的変数の最小二乗法は、$K$ 個の別々の回帰と同じです。
- 異なる目的変数の誤差には、しばしば相関があります。$\Sigma = LL^T$ として $L^{-1}$ で白色化すれば、相関は消えます。
- 規準 (3.40) は、白色化した残差の平方和です。その各項には、すべての目的変数が関わります。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** We add a fourth output, closely related to reading. What happens to the least-squares coefficients for reading?

<details><summary>Answer</summary>

Nothing. Column $k$ of $\hat{\mathbf{B}}$ is computed from $\mathbf{X}$ and $\mathbf{y}_k$ alone.

</details>
--- ja ---
## 理解度チェック

**1.** 読解と関係の深い 4 つ目の目的変数を加えます。読解の最小二乗係数はどうなるでしょうか。

<details><summary>答え</summary>

変わりません。$\hat{\mathbf{B}}$ の第 $k$ 列は、$\mathbf{X}$ と $\mathbf{y}_k$ だけから計算されます。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** Two errors have variances 1 and 5, and covariance 2. Find $L$, and whiten the residuals $(1, 5)$. How much do they add to (3.40)?

<details><summary>Answer</summary>

Match the entries as before: $b^2 = 1$, $bc = 2$ and $c^2 + d^2 = 5$. So

$$
L = \begin{pmatrix} 1 & 0 \\ 2 & 1 \end{pmatrix}, \qquad L^{-1} = \begin{pmatrix} 1 & 0 \\ -2 & 1 \end{pmatrix} .
$$

The whitened residuals are $1$ and $5 - 2 \times 1 = 3$. They add $1^2 + 3^2 = 10$.

</details>
--- ja ---
**2.** 2 つの誤差の分散は 1 と 5、共分散は 2 です。$L$ を求め、残差 $(1, 5)$ を白色化してください。式 (3.40) への寄与はいくつでしょうか。

<details><summary>答え</summary>

先ほどと同じように成分を比べると $b^2 = 1$、$bc = 2$、$c^2 + d^2 = 5$ なので、次を得ます。

[same]

白色化した残差は $1$ と $5 - 2 \times 1 = 3$ で、寄与は $1^2 + 3^2 = 10$ です。

</details>
"""

# %% claims=true
assert np.allclose(np.linalg.cholesky([[1, 2], [2, 5]]), [[1, 0], [2, 1]])
assert np.isclose([1, 5] @ np.linalg.inv([[1, 2], [2, 5]]) @ [1, 5], 10)

# %% [markdown] role="skip"
r"""
**3.** Can we whiten by dividing each output by the standard deviation of its error?

<details><summary>Answer</summary>

Only if the errors are already uncorrelated. Dividing by a positive number does not change a correlation. To remove the correlation we must mix the outputs, as $L^{-1}$ does.

</details>
--- ja ---
**3.** 各目的変数をその誤差の標準偏差で割れば、白色化できるでしょうか。

<details><summary>答え</summary>

できるのは、誤差がもともと無相関の場合だけです。尺度を変えても相関は変わりません。相関をなくすには、$L^{-1}$ のように目的変数どうしを混ぜる必要があります。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [2. Exercise 3.11](02_exercise_3_11.ipynb) asks whether minimising (3.40) gives a better $\hat{\mathbf{B}}$.
--- ja ---
**次の章**：[2. 演習問題 3.11](02_exercise_3_11.ipynb) では、式 (3.40) を最小化すればもっと良い $\hat{\mathbf{B}}$ が得られるのかを調べます。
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
### The criterion in code

**How do we compute with many outputs, and at what cost?** The work on $\mathbf{X}$, of order $Np^2$ operations, is done once and serves every output. Each output adds only about $Np$ operations. But least squares shares no *information* between outputs, however alike they are. The methods of ESL section 3.7 do.

The package's `least_squares` takes a table of outputs.
--- ja ---
### 規準をコードで書く

**目的変数が多いとき、どう計算すればよく、計算量はどれほどでしょうか。** $\mathbf{X}$ についての $Np^2$ のオーダーの計算は 1 回で済み、目的変数 1 つにつき $Np$ のオーダーが加わるだけです。ただし、目的変数どうしがどれほど似ていても、最小二乗法は互いの情報を使いません。それを活かす手法は ESL 3.7 節にあります。

パッケージの `least_squares` には、目的変数の表をそのまま渡せます。
"""

# %% role="with"
fit = least_squares(inputs, outputs)
fit.coef.T.rename(columns={"Intercept": "intercept --- ja --- 切片"}).round(3)

# %% claims=true
assert np.allclose(fit.coef, B_hat)

# %% [markdown] role="skip"
r"""
#### Exercise: the criterion without a loop

Return (3.37) as one number. The arrays have the shapes in (3.36), so `X` already holds its column of ones.
--- ja ---
#### 演習：ループを使わずに規準を計算する

式 (3.37) の値を 1 つの数として返してください。配列の形は式 (3.36) のとおりで、`X` には定数項の列がすでに含まれています。
"""


# %%
def my_rss(X, Y, B):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("total rss", my_rss)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Entry $(i, k)$ of `X @ B` is $f_k(x_i)$, so one subtraction gives all $NK$ residuals.

</details>
--- ja ---
<details><summary>ヒント</summary>

`X @ B` の $(i, k)$ 成分が $f_k(x_i)$ なので、1 回の引き算で $NK$ 個の残差がすべて求まります。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_rss(X, Y, B):
    return np.sum((Y - X @ B) ** 2)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
The double sum (3.37) equals the trace (3.38), even for a $\mathbf{B}$ picked at random.
--- ja ---
ランダムに選んだ $\mathbf{B}$ でも、式 (3.37) と式 (3.38) は一致します。
"""

# %%
B = np.random.default_rng(0).normal(size=(6, 3))
double_sum = 0
for k in range(3):
    for i in range(70):
        double_sum += (Y[i, k] - X[i] @ B[:, k]) ** 2

A = Y - X @ B
np.allclose(double_sum, np.trace(A.T @ A))

# %% [markdown] role="slide"
r"""
### A tempting proof

**Can we prove (3.38) by expectations?** Here is an attempt.

"The residuals are the errors, so $\mathrm{RSS} = \sum_{k} \sum_{i} \varepsilon_{ik}^2$. Its expectation is $N \operatorname{tr}\Sigma$. So is that of $\operatorname{tr}(\mathbf{E}^T\mathbf{E})$. Hence the two are equal."

Formula (3.38) is true of any numbers, whatever their correlation, but this argument does not prove it. Find two faults.
--- ja ---
### もっともらしい証明

**式 (3.38) は、期待値を使って証明できるでしょうか。** たとえば、次の議論はどうでしょう。

「残差は誤差に等しいから $\mathrm{RSS} = \sum_{k} \sum_{i} \varepsilon_{ik}^2$ である。その期待値は $N \operatorname{tr}\Sigma$ である。$\operatorname{tr}(\mathbf{E}^T\mathbf{E})$ の期待値も同じである。ゆえに両者は等しい。」

式 (3.38) は相関の有無によらず常に成り立ちますが、これでは証明になりません。誤りを 2 つ見つけてください。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

1. **A random quantity is not its mean.** Two dice have the same mean, and seldom show the same face.
2. **Residuals are not errors.** $\mathbf{Y} - \mathbf{X}\mathbf{B}$ equals $\mathbf{E}$ only at the true $\mathbf{B}$, which we never know.

</details>
--- ja ---
<details><summary>答え</summary>

1. **確率変数とその期待値は別物です**。2 つのさいころは期待値が同じでも、同じ目が出るとは限りません。
2. **残差と誤差は別物です**。$\mathbf{Y} - \mathbf{X}\mathbf{B}$ が $\mathbf{E}$ に等しいのは真の $\mathbf{B}$ においてだけで、その値は分かりません。

</details>
"""

# %% [markdown] role="slide"
r"""
#### What expectations do tell us

At the true $\mathbf{B}$, each $\varepsilon_{ik}^2$ has mean $\Sigma_{kk}$. But the fit $\hat{\mathbf{B}}$ minimises RSS, so it suits this sample better than the truth does. By chapter 0, output $k$ then has a mean RSS of $(N - p - 1)\Sigma_{kk}$. Add over the outputs:

$$
\mathrm{E}\,\mathrm{RSS}(\mathbf{B}) = N \operatorname{tr}\Sigma, \qquad \mathrm{E}\,\mathrm{RSS}(\hat{\mathbf{B}}) = (N - p - 1) \operatorname{tr}\Sigma
$$
--- ja ---
#### 期待値から本当に分かること

真の $\mathbf{B}$ では、各 $\varepsilon_{ik}^2$ の期待値は $\Sigma_{kk}$ です。一方、$\hat{\mathbf{B}}$ は RSS を最小にするので、手元の標本には真の値よりもよく当てはまります。第 0 章より、そのとき目的変数 $k$ の RSS の期待値は $(N - p - 1)\Sigma_{kk}$ です。目的変数について足すと、次を得ます。

[same]
"""

# %% [markdown] role="subslide"
r"""
We simulate 10,000 data sets with $N = 10$, $p = 3$ and $\operatorname{tr}\Sigma = 2$. The mean RSS should be 20{#at_truth} at the truth and 12{#at_fit} at the fit.
--- ja ---
$N = 10$、$p = 3$、$\operatorname{tr}\Sigma = 2$ のデータを 10,000 組生成します。RSS の平均は、真の値で 20{#at_truth}、推定値で 12{#at_fit} になるはずです。
"""

# %% [markdown] role="skip"
r"""
To show that the normal distribution plays no part, we start from independent uniform numbers $a$ and $b$ of variance 1. The two errors, $a$ and $0.8a + 0.6b$, then have variance 1 and correlation 0.8{#correlation}.
--- ja ---
正規性が関係ないことを示すため、分散 1 の独立な一様乱数 $a$、$b$ から出発します。2 つの誤差を $a$ と $0.8a + 0.6b$ とすれば、分散は 1、相関は 0.8{#correlation} になります。
"""

# %%
rng = np.random.default_rng(1)
X10 = textbook.with_ones(rng.normal(size=(10, 3)))
B_true = rng.normal(size=(4, 2))
a_and_b = rng.uniform(-np.sqrt(3), np.sqrt(3), (10_000, 10, 2))
errors = a_and_b @ [[1, 0.8], [0, 0.6]]
samples = X10 @ B_true + errors  # a stack of 10,000 Ys --- ja --- Y を 10,000 個重ねた配列

# %%
fits = textbook.least_squares(X10, samples)  # one fit for each Y --- ja --- Y ごとに当てはめる
rss_at_truth = np.sum((samples - X10 @ B_true) ** 2, axis=(1, 2))
rss_at_fit = np.sum((samples - X10 @ fits) ** 2, axis=(1, 2))


# %% folded=true
# Drawing: two histograms of RSS --- ja --- 描画：RSS の 2 つのヒストグラム
def rss_histograms(at_truth, at_fit):
    def draw(fig):
        ax = fig.subplots()
        styles = {}
        bins = np.histogram_bin_edges([0, *at_truth, *at_fit], 45)
        for name, values, style in [
            ("at the fit: mean --- ja --- 推定値での RSS：平均", at_fit, dict(color=BLUE)),
            (
                "at the truth: mean --- ja --- 真の値での RSS：平均",
                at_truth,
                dict(color=ORANGE, linestyle="--"),
            ),
        ]:
            ax.hist(values, bins, histtype="step", linewidth=2, **style)
            ax.axvline(np.mean(values), linewidth=1.2, **style)
            styles[f"{name} {np.mean(values):.1f}"] = style
        ax.set(xlabel="RSS", ylabel="data sets --- ja --- データセットの数")
        legend(fig, styles)

    alt_text = "Histograms of RSS at the true coefficients and at the fitted ones, with their means. --- ja --- 真の係数と推定した係数での RSS のヒストグラムと、それぞれの平均。"
    return picture(draw, height=3.2, alt_text=alt_text)


# %% role="with"
rss_histograms(rss_at_truth, rss_at_fit)

# %% [markdown]
r"""
Both faults are in the picture. RSS ranges widely around its mean. And residuals are smaller than errors, here by 40%{#optimism} in sum of squares: a fit's error on its own data is *optimistic*.
--- ja ---
2 つの誤りが、どちらもこの図に表れています。RSS は期待値のまわりに大きくばらつきます。また、残差は誤差より小さく、この例では平方和で 40%{#optimism} も小さくなっています。当てはめに使ったデータで測った誤差は楽観的（optimistic）なのです。
"""

# %% claims=true
assert abs(rss_at_truth.mean() - 20) < 0.2 and abs(rss_at_fit.mean() - 12) < 0.2
assert (rss_at_fit <= rss_at_truth).all()
quoted(at_truth=rss_at_truth.mean(), at_fit=rss_at_fit.mean())
quoted(optimism=1 - rss_at_fit.mean() / rss_at_truth.mean())
quoted(correlation=np.corrcoef(errors.reshape(-1, 2).T)[0, 1])

# %% [markdown] role="slide"
r"""
### Estimating the covariance

**Why do we divide by $N - p - 1$?** By (3.6), the fitted values are $\mathbf{H}\mathbf{y}_k$, where $\mathbf{H} = \mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$. This projection leaves $\mathbf{X}\beta_k$ as it is. So the residuals of output $k$ are its errors, minus the part that the inputs can imitate:

$$
\mathbf{r}_k = (\mathbf{I} - \mathbf{H})\mathbf{y}_k = (\mathbf{I} - \mathbf{H})\mathbf{e}_k
$$

$\mathbf{H}$ is symmetric, and projecting twice changes nothing: $\mathbf{H}\mathbf{H} = \mathbf{H}$. So for any two outputs $k$ and $l$,

$$
\mathbf{r}_k^T \mathbf{r}_l = \mathbf{e}_k^T (\mathbf{I} - \mathbf{H}) \mathbf{e}_l = \sum_{i, i'} (\mathbf{I} - \mathbf{H})_{ii'}\, \varepsilon_{ik}\, \varepsilon_{i'l} .
$$
--- ja ---
### 共分散行列を推定する

**なぜ $N - p - 1$ で割るのでしょうか。** 式 (3.6) より、$\mathbf{H} = \mathbf{X}(\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T$ とおくと、当てはめ値は $\mathbf{H}\mathbf{y}_k$ です。この射影は $\mathbf{X}\beta_k$ を変えません。よって目的変数 $k$ の残差は、誤差から、説明変数で表せてしまう部分を引いたものです。

[same]

$\mathbf{H}$ は対称で、2 回射影しても結果は同じ（$\mathbf{H}\mathbf{H} = \mathbf{H}$）です。したがって、任意の目的変数 $k$、$l$ について次を得ます。

[same]
"""

# %% [markdown] role="subslide"
r"""
A product of errors has mean $\Sigma_{kl}$ if $i = i'$, and otherwise mean zero. So only the diagonal of $\mathbf{I} - \mathbf{H}$ counts, and it adds up to $N - \operatorname{tr}\mathbf{H}$.

For any two matrices whose shapes fit, $\operatorname{tr}(CD) = \operatorname{tr}(DC)$. Moving the first $\mathbf{X}$ of $\mathbf{H}$ to the end leaves the trace of an identity matrix of size $p + 1$. So $\operatorname{tr}\mathbf{H} = p + 1$, and

$$
\mathrm{E}\,\mathbf{r}_k^T \mathbf{r}_l = (N - p - 1)\,\Sigma_{kl} .
$$
--- ja ---
誤差の積の期待値は、$i = i'$ なら $\Sigma_{kl}$、それ以外は 0 です。したがって $\mathbf{I} - \mathbf{H}$ の対角成分だけが残り、その和は $N - \operatorname{tr}\mathbf{H}$ です。

形の合う 2 つの行列では、常に $\operatorname{tr}(CD) = \operatorname{tr}(DC)$ です。$\mathbf{H}$ の先頭の $\mathbf{X}$ を末尾に移すと、$p + 1$ 次の単位行列のトレースになります。よって $\operatorname{tr}\mathbf{H} = p + 1$ で、次を得ます。

[same]
"""

# %% claims=true
H = X @ np.linalg.inv(X.T @ X) @ X.T
assert np.allclose(H @ H, H) and np.isclose(np.trace(H), 6)

# %% [markdown] role="skip"
r"""
#### Exercise: estimate the covariance

Fit $\mathbf{Y}$ by least squares, and return an unbiased estimate of $\Sigma$ from the residuals. `X` includes the ones.
--- ja ---
#### 演習：共分散行列を推定する

最小二乗法で $\mathbf{Y}$ を $\mathbf{X}$ に回帰し、その残差から $\Sigma$ の不偏推定値を返してください。`X` は定数項の列を含みます。
"""


# %%
def my_covariance(X, Y):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("error covariance", my_covariance)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

We have just found the mean of $\mathbf{r}_k^T \mathbf{r}_l$. One matrix product gives that for every pair of outputs, and `X.shape[1]` is $p + 1$.

</details>
--- ja ---
<details><summary>ヒント</summary>

$\mathbf{r}_k^T \mathbf{r}_l$ の期待値は、いま求めたばかりです。この内積は、行列の積 1 回ですべての目的変数の組について計算できます。`X.shape[1]` が $p + 1$ です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_covariance(X, Y):
    N, coefficients = X.shape
    B_hat = np.linalg.lstsq(X, Y)[0]
    residuals = Y - X @ B_hat
    return residuals.T @ residuals / (N - coefficients)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="skip"
r"""
### With pencil and paper

**What does whitening do to each error, and why is (3.40) the natural criterion?**

**A.** For two errors of variance 1 and correlation $\rho$, find the Cholesky factor $L$ and the two entries of $L^{-1}\varepsilon$. What does the second entry mean?

<details><summary>Answer</summary>

Matching the entries of $L L^T$ with those of $\Sigma$, and then solving from the top row down, gives

$$
L = \begin{pmatrix} 1 & 0 \\ \rho & \sqrt{1 - \rho^2} \end{pmatrix}, \qquad L^{-1}\varepsilon = \begin{pmatrix} \varepsilon_1 \\ (\varepsilon_2 - \rho\,\varepsilon_1) / \sqrt{1 - \rho^2} \end{pmatrix} .
$$

The second entry is the part of $\varepsilon_2$ that a regression on $\varepsilon_1$ cannot predict, divided by its standard deviation. The first entry is unchanged, which is why $u$ and $v$ move only up and down in the whitened picture. After whitening, their squared lengths are $2/(1 + \rho)$ and $2/(1 - \rho)$.

</details>
--- ja ---
### 紙と鉛筆で

**白色化は個々の誤差に何をするのでしょうか。また、式 (3.40) はなぜ自然な規準なのでしょうか。**

**A.** 分散が 1、相関が $\rho$ の 2 つの誤差について、コレスキー因子 $L$ と、$L^{-1}\varepsilon$ の 2 つの成分を求めてください。第 2 成分は何を意味するでしょうか。

<details><summary>答え</summary>

$L L^T$ と $\Sigma$ の成分を比べて $L$ を求め、上の行から順に解くと次を得ます。

[same]

第 2 成分は、$\varepsilon_2$ のうち $\varepsilon_1$ への回帰では予測できない部分を、その標準偏差で割ったものです。第 1 成分は変わりません。白色化した図で $u$ と $v$ が上下にしか動かないのはこのためです。白色化した後の長さの 2 乗は $2/(1 + \rho)$ と $2/(1 - \rho)$ になります。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** Suppose that the errors *are* normally distributed, and that $\Sigma$ is known. One row's density is then a constant times $\exp(-\tfrac12 \varepsilon^T \Sigma^{-1} \varepsilon)$. Show that minimising (3.40) makes the observed data as likely as possible.

<details><summary>Answer</summary>

The rows are independent, so their densities multiply, and the exponents add. With $\varepsilon_i = y_i - f(x_i)$, the density of all the data is a constant times $\exp(-\tfrac12 \mathrm{RSS}(\mathbf{B}; \Sigma))$, which is greatest where (3.40) is smallest. Normality thus gives a second justification: maximum likelihood.

</details>
--- ja ---
**B.** 今度は誤差が正規分布に従い、$\Sigma$ が既知であるとします。このとき 1 行分の密度は $\exp(-\tfrac12 \varepsilon^T \Sigma^{-1} \varepsilon)$ の定数倍です。式 (3.40) を最小化すると、観測されたデータの尤度（likelihood）が最大になることを示してください。

<details><summary>答え</summary>

行どうしは独立なので、密度は積になり、指数は和になります。$\varepsilon_i = y_i - f(x_i)$ を代入すると、データ全体の密度は $\exp(-\tfrac12 \mathrm{RSS}(\mathbf{B}; \Sigma))$ の定数倍で、式 (3.40) が最小のときに最大になります。正規性を仮定すると、この規準に最尤法（maximum likelihood）という第 2 の根拠が加わります。

</details>
"""
