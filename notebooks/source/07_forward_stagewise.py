# %% [markdown] role="slide"
r"""
# 7. Forward-stagewise regression

**What if we move one coefficient at a time, and never refit the others?**

ESL section 3.3.3, page 60 · core: about 40 minutes to read, 45 with the programs
--- ja ---
# 7. 前向き段階的回帰

**係数を一度に 1 つだけ動かし、ほかの係数は当てはめ直さないとしたら、どうなるでしょうか。**

ESL 3.3.3 項、60 ページ · 本編：読むだけで約 40 分、プログラムも書くと約 45 分
"""

# %% [markdown]
r"""
Each time that forward step*wise* selection adds an input, it refits every coefficient. Forward *stage*wise regression leaves out the refit. It seems that this could only do harm, and yet stagewise sometimes predicts better. You will be able to:

- carry out stagewise steps by hand;
- explain why correlated inputs make the method slow;
- describe one situation in which that slowness helps, and one in which it does not.
--- ja ---
変数増加法（forward stepwise）は、変数を 1 つ加えるたびに、すべての係数を当てはめ直しました。この当てはめ直しを省いたものが、前向き段階的回帰（forward stagewise）です。省けば損をするだけに思えますが、予測がかえって良くなることもあります。この章を終えると、次のことができるようになります。

- 段階的回帰のステップを手計算で進める。
- 説明変数に相関があると遅くなる理由を説明する。
- その遅さが役に立つ例と、役に立たない例を挙げる。

なお、ほかの文献で「段階的選択」とあれば、多くの場合はステップワイズ法（stepwise）のことで、この章の手法とは別物です。以下では、前向き段階的回帰を「段階的回帰」と略します。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
import numpy as np
import pandas as pd

from seminar_helpers import forward_stagewise, forward_stepwise, textbook
from seminar_helpers import check, explore, picture, play, plot, set_language, show_source
from seminar_helpers import figure_3_6_problem, load_hitters, load_prostate
from seminar_helpers.figures import BLACK, BLUE, GREEN, GREY, ORANGE, PALE, PURPLE, RED, SKY
from seminar_helpers.figures import METHODS, NOW, bars, legend, literal, titled
from seminar_helpers.plain_data import plain_data

set_language("en")

# %% [markdown] role="slide"
r"""
## One coefficient at a time

Centre each input $\mathbf{x}_j$ by subtracting its mean, and write $b_j$ for its current slope. Start with every $b_j = 0$ and the intercept at the mean of $\mathbf{y}$, so that the residual $\mathbf{r}$ is the centred $\mathbf{y}$. Then repeat:

1. **Choose** the input $\mathbf{x}_j$ with the largest absolute correlation with $\mathbf{r}$.
2. **Regress** $\mathbf{r}$ on that input alone: fit $\mathbf{r} \approx \delta_j \mathbf{x}_j$ by least squares.
3. **Add** $\delta_j$ to that one coefficient: $b_j \leftarrow b_j + \delta_j$ and $\mathbf{r} \leftarrow \mathbf{r} - \delta_j \mathbf{x}_j$.

The arrow $\leftarrow$ means "is replaced by". Nothing is refitted, and an input may be chosen again.
--- ja ---
## 係数を 1 つずつ動かす

各説明変数 $\mathbf{x}_j$ から平均を引いて中心化し、その現在の傾きを $b_j$ と書きます。最初はすべて $b_j = 0$ で、切片は目的変数の平均とします。残差 $\mathbf{r}$ は中心化した $\mathbf{y}$ です。ここから次を繰り返します。

1. $\mathbf{r}$ との相関の絶対値が最大の変数 $\mathbf{x}_j$ を**選びます**。
2. $\mathbf{r}$ をその変数だけに**回帰します**。つまり、$\mathbf{r} \approx \delta_j \mathbf{x}_j$ を最小二乗法で当てはめます。
3. $\delta_j$ をその変数の係数だけに**加えます**：$b_j \leftarrow b_j + \delta_j$、$\mathbf{r} \leftarrow \mathbf{r} - \delta_j \mathbf{x}_j$。

矢印 $\leftarrow$ は、左辺を右辺で置き換えることを表します。当てはめ直しは行わず、同じ変数を再び選んでもかまいません。
"""

# %% [markdown]
r"""
In this chapter $\mathbf{x}_j$ always means the centred column. Subtracting a multiple of it leaves the residual's mean at zero, so the intercept never has to move. We stop when every input's correlation with $\mathbf{r}$ is below $10^{-4}$ in size, as in the book's example.
--- ja ---
この章の $\mathbf{x}_j$ は、常に中心化した列を表します。その定数倍を引いても残差の平均は 0 のままなので、切片を動かす必要はありません。原著の例と同じく、どの変数でも $\mathbf{r}$ との相関の絶対値が $10^{-4}$ を下回ったら終了します。
"""

# %% [markdown] role="slide"
r"""
### Why that input, and why that far?

Suppose that we add some amount $\delta$ to $b_j$. The residual becomes $\mathbf{r} - \delta \mathbf{x}_j$, and the new RSS is its squared length. This expands just as $(a - b)^2 = a^2 - 2ab + b^2$ does, and gives a parabola in $\delta$:

$$
\|\mathbf{r} - \delta \mathbf{x}_j\|^2 = \|\mathbf{r}\|^2 - 2 \delta\, \mathbf{x}_j^T \mathbf{r} + \delta^2 \|\mathbf{x}_j\|^2
$$

The parabola is lowest where its derivative, $-2\,\mathbf{x}_j^T \mathbf{r} + 2\delta \|\mathbf{x}_j\|^2$, is zero. That gives the best amount, which is the slope of $\mathbf{r}$ on $\mathbf{x}_j$:

$$
\delta_j = \frac{\mathbf{x}_j^T \mathbf{r}}{\|\mathbf{x}_j\|^2}
$$
--- ja ---
### なぜその変数を、その量だけ動かすのか

$b_j$ にある量 $\delta$ を加えるとします。残差は $\mathbf{r} - \delta \mathbf{x}_j$ になり、その長さの 2 乗が新しい残差平方和（RSS）です。$(a - b)^2 = a^2 - 2ab + b^2$ と同じ要領で展開すると、$\delta$ の 2 次式になります。

[same]

この 2 次式は、導関数 $-2\,\mathbf{x}_j^T \mathbf{r} + 2\delta \|\mathbf{x}_j\|^2$ が 0 になるところで最小です。こうして求まる最良の量は、$\mathbf{r}$ を $\mathbf{x}_j$ に回帰したときの傾きにほかなりません。

[same]
"""

# %% [markdown] role="subslide"
r"""
Which input should move? The old RSS is $\|\mathbf{r}\|^2$. Subtract the parabola from it, and put in $\delta = \delta_j$, to see how far RSS falls:

$$
2 \delta_j\, \mathbf{x}_j^T \mathbf{r} - \delta_j^2 \|\mathbf{x}_j\|^2 = 2\,\frac{(\mathbf{x}_j^T \mathbf{r})^2}{\|\mathbf{x}_j\|^2} - \frac{(\mathbf{x}_j^T \mathbf{r})^2}{\|\mathbf{x}_j\|^2} = \frac{(\mathbf{x}_j^T \mathbf{r})^2}{\|\mathbf{x}_j\|^2}
$$

Both $\mathbf{x}_j$ and $\mathbf{r}$ have mean zero, so their correlation is $c_j = \mathbf{x}_j^T \mathbf{r} / (\|\mathbf{x}_j\| \|\mathbf{r}\|)$. Square this and multiply by $\|\mathbf{r}\|^2$, and you get the fall again: it equals $c_j^2 \|\mathbf{r}\|^2$. The factor $\|\mathbf{r}\|^2$ is the same for every input. So the input with the largest $|c_j|$ gives **the largest fall in RSS that changing one coefficient can give**.
--- ja ---
では、どの変数を動かすべきでしょうか。元の RSS は $\|\mathbf{r}\|^2$ です。そこから上の 2 次式を引き、$\delta = \delta_j$ を代入すると、RSS の減少量が求まります。

[same]

$\mathbf{x}_j$ も $\mathbf{r}$ も平均が 0 なので、両者の相関は $c_j = \mathbf{x}_j^T \mathbf{r} / (\|\mathbf{x}_j\| \|\mathbf{r}\|)$ です。これを 2 乗して $\|\mathbf{r}\|^2$ を掛けると上の式になるので、RSS の減少量は $c_j^2 \|\mathbf{r}\|^2$ と書けます。$\|\mathbf{r}\|^2$ はどの変数にも共通です。つまり、$|c_j|$ が最大の変数を選べば、**係数を 1 つだけ変える更新のうち、RSS を最も減らすもの**が得られます。
"""

# %% [markdown] role="slide"
r"""
### Three steps by hand

Take three rows, already centred:

$$
\mathbf{x}_1 = (1, -1, 0), \qquad \mathbf{x}_2 = (1, 0, -1), \qquad \mathbf{y} = 6\,\mathbf{x}_1 + 4\,\mathbf{x}_2 = (10, -6, -4)
$$

Least squares would find the slopes 6 and 4 at once. Both inputs have $\|\mathbf{x}_j\|^2 = 2$, so stagewise chooses the one with the larger $|\mathbf{x}_j^T \mathbf{r}|$, and its step is $\delta_j = \mathbf{x}_j^T \mathbf{r} / 2$.

At first $\mathbf{r} = \mathbf{y}$. Then $\mathbf{x}_1^T \mathbf{r} = 10 + 6 = 16{#hand_first}$ and $\mathbf{x}_2^T \mathbf{r} = 10 + 4 = 14{#hand_second}$, so input 1 moves, by $16/2 = 8{#hand_step}$. The new residual is $\mathbf{y} - 8\,\mathbf{x}_1 = (2, 2, -4)$. Take the next two steps yourself, before you read on.
--- ja ---
### 手計算で 3 ステップ

中心化済みの 3 行のデータを考えます。

[same]

最小二乗法なら、傾き 6 と 4 が一度で求まります。どちらの変数も $\|\mathbf{x}_j\|^2 = 2$ なので、段階的回帰は $|\mathbf{x}_j^T \mathbf{r}|$ が大きいほうを選び、$\delta_j = \mathbf{x}_j^T \mathbf{r} / 2$ だけ動かします。

最初は $\mathbf{r} = \mathbf{y}$ です。$\mathbf{x}_1^T \mathbf{r} = 10 + 6 = 16{#hand_first}$、$\mathbf{x}_2^T \mathbf{r} = 10 + 4 = 14{#hand_second}$ なので、変数 1 の傾きを $16/2 = 8{#hand_step}$ だけ動かします。新しい残差は $\mathbf{y} - 8\,\mathbf{x}_1 = (2, 2, -4)$ です。先を読む前に、続く 2 ステップを自分で計算してみてください。
"""

# %% [markdown] role="subslide"
r"""
| Step | $\mathbf{x}_1^T \mathbf{r}$ | $\mathbf{x}_2^T \mathbf{r}$ | Move | New $b_1$ | New $b_2$ | New $\mathbf{r}$ | New RSS |
|---|---|---|---|---|---|---|---|
| 1 | **16** | 14 | $\delta_1 = 8$ | 8 | 0 | (2, 2, −4) | 24 |
| 2 | 0 | **6** | $\delta_2 = 3$ | 8 | 3{#hand_short} | (−1, 2, −1) | 6 |
| 3 | **−3** | 0 | $\delta_1 = -1.5$ | 6.5{#hand_back} | 3 | (0.5, 0.5, −1) | 1.5{#hand_rss} |

The first step **overshoots**: $b_1$ goes to 8, not 6. The two inputs are correlated, so input 1, fitted alone, also takes over part of input 2's effect. At step 3, input 1 is chosen again, and gives some of that part back. RSS falls at every step, but we are still not at (6, 4).
--- ja ---
| ステップ | $\mathbf{x}_1^T \mathbf{r}$ | $\mathbf{x}_2^T \mathbf{r}$ | 更新 | 更新後の $b_1$ | $b_2$ | $\mathbf{r}$ | RSS |
|---|---|---|---|---|---|---|---|
| 1 | **16** | 14 | $\delta_1 = 8$ | 8 | 0 | (2, 2, −4) | 24 |
| 2 | 0 | **6** | $\delta_2 = 3$ | 8 | 3{#hand_short} | (−1, 2, −1) | 6 |
| 3 | **−3** | 0 | $\delta_1 = -1.5$ | 6.5{#hand_back} | 3 | (0.5, 0.5, −1) | 1.5{#hand_rss} |

最初のステップは**行き過ぎ**で、$b_1$ は 6 ではなく 8 になります。2 つの変数には相関があるので、変数 1 だけで当てはめると、変数 2 の効果の一部まで引き受けてしまうのです。ステップ 3 では変数 1 が再び選ばれ、引き受けすぎた分をいくらか返します。RSS は毎回下がりますが、まだ (6, 4) には届きません。
"""

# %% claims=true
hand_X = np.array([[1, 1], [-1, 0], [0, -1]])
hand_y = hand_X @ [6, 4]
hand_b = textbook.forward_stagewise(hand_X, hand_y, 3)
hand_r = hand_y - hand_b @ hand_X.T
assert np.allclose(hand_b, [[0, 0], [8, 0], [8, 3], [6.5, 3]])
assert np.allclose(hand_r, [[10, -6, -4], [2, 2, -4], [-1, 2, -1], [0.5, 0.5, -1]])
assert np.allclose(hand_r[:3] @ hand_X, [[16, 14], [0, 6], [-3, 0]])
assert np.allclose(np.sum(hand_r[1:] ** 2, axis=1), [24, 6, 1.5])
quoted(hand_first=hand_y @ hand_X[:, 0], hand_second=hand_y @ hand_X[:, 1])
quoted(hand_step=hand_b[1, 0], hand_short=hand_b[2, 1], hand_back=hand_b[3, 0])
quoted(hand_rss=hand_r[3] @ hand_r[3], hand_correlation=np.corrcoef(hand_X.T)[0, 1])
hand_z = hand_X[:, 1] - hand_X[:, 0] / 2
assert hand_z @ hand_X[:, 0] == 0 and hand_z @ hand_r[1] == 6
quoted(hand_z=hand_z @ hand_z, hand_full=6 / (hand_z @ hand_z), shortened=1 - 0.85**2)

# %% [markdown] role="skip"
r"""
### Exercise: choose the input

Write `my_choice(X, r)`. The columns of `X` and the residual `r` are already centred, but the columns have different scales. Return the index, from 0, of the column that stagewise takes next.
--- ja ---
### 演習：説明変数を選ぶ

`my_choice(X, r)` を書いてください。`X` の各列と残差 `r` は中心化済みですが、列ごとに尺度が異なります。段階的回帰が次に選ぶ列の番号（0 始まり）を返します。
"""


# %%
def my_choice(X, r):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("stagewise choice", my_choice)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

`r @ X` holds every $\mathbf{x}_j^T \mathbf{r}$, and `np.linalg.norm(X, axis=0)` every $\|\mathbf{x}_j\|$. The factor $\|\mathbf{r}\|$ is the same for all columns.

</details>
--- ja ---
<details><summary>ヒント</summary>

`r @ X` ですべての $\mathbf{x}_j^T \mathbf{r}$ が、`np.linalg.norm(X, axis=0)` ですべての $\|\mathbf{x}_j\|$ が求まります。$\|\mathbf{r}\|$ はどの列にも共通です。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_choice(X, r):
    lengths = np.linalg.norm(X, axis=0)
    return np.argmax(np.abs(r @ X) / lengths)
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""


# %% folded=true
# Drawing: the two methods' routes over the contours of RSS --- ja --- 描画：RSS の等高線の上を進む 2 つの手法の経路
_FORWARD_NAMES = {
    "forward stagewise": "forward stagewise --- ja --- 前向き段階的回帰",
    "forward stepwise": "forward stepwise --- ja --- 変数増加法",
    "least squares": "least squares --- ja --- 最小二乗解",
}


def _zigzag_routes(beta_hat, rho, steps=30):
    # Four rows make two inputs of length 1 and correlation rho, with these least-squares slopes. --- ja --- 長さ 1、相関 rho の 2 変数を 4 行で作り、最小二乗解が beta_hat になるようにします。
    u = np.array([1, 1, -1, -1]) / 2
    v = np.array([1, -1, 1, -1]) / 2
    residual = np.array([1, -1, -1, 1]) / 2
    X = np.column_stack([u, rho * u + np.sqrt(1 - rho**2) * v])
    y = X @ beta_hat + residual
    subsets = textbook.forward_stepwise(X, y)
    return {
        "forward stepwise": textbook.coefficients(X, y, subsets)[:, 1:],
        "forward stagewise": textbook.forward_stagewise(X, y, steps),
    }


def _excess_rss(d, rho):
    d1, d2 = d.T
    return d1**2 + 2 * rho * d1 * d2 + d2**2


def _rss_contours(beta_hat, levels, rho):
    # NaN lifts the pen between one ellipse and the next. --- ja --- NaN を挟むと、楕円と楕円の間で線が切れます。
    angle = np.append(np.linspace(0, 2 * np.pi, 120), np.nan)
    along = np.cos(angle) / np.sqrt(2 + 2 * rho)
    across = np.sin(angle) / np.sqrt(2 - 2 * rho)
    ellipse = np.column_stack([along + across, along - across])
    radii = np.sqrt(np.maximum(levels, 0))
    return np.vstack([beta_hat + radius * ellipse for radius in radii]).T


def zigzag(beta_hat):
    beta_hat = np.array(beta_hat, dtype=float)
    size = beta_hat @ beta_hat
    correlations = [-0.9, -0.7, -0.5, 0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99]
    routes = {rho: _zigzag_routes(beta_hat, rho) for rho in correlations}
    points = np.vstack([route for pair in routes.values() for route in pair.values()])
    margin = 0.15 * np.sqrt(size)
    low = points.min(axis=0) - margin
    high = points.max(axis=0) + margin
    levels = size * np.array([0.006, 0.03, 0.12, 0.3, 0.6, 1.2])
    styles = {
        "forward stagewise": METHODS["forward stagewise"] | dict(markersize=4),
        "forward stepwise": METHODS["forward stepwise"] | dict(linestyle="--", markersize=8),
        "least squares": dict(color=RED, marker="*", markersize=15, linestyle="none"),
    }
    contour = dict(color=PALE, linewidth=1.2)

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        left.set(xlim=(low[0], high[0]), xlabel="slope of input 1 --- ja --- 変数 1 の傾き")
        left.set(ylim=(low[1], high[1]), ylabel="slope of input 2 --- ja --- 変数 2 の傾き")
        right.set(xlim=(-1, 31), xlabel="step --- ja --- ステップ")
        right.set(yscale="log", ylim=(size / 1e4, 5 * size))
        right.set_ylabel("excess RSS --- ja --- RSS の超過分")
        right.minorticks_off()
        named = {_FORWARD_NAMES[method]: style for method, style in styles.items()}
        legend(fig, named | {"RSS contours --- ja --- RSS の等高線": contour})

    def frame(left, right, correlation, step):
        b = routes[correlation]["forward stagewise"][step]
        now = _excess_rss(beta_hat - b, correlation)
        left.plot(*_rss_contours(beta_hat, levels, correlation), **contour)
        left.plot(*_rss_contours(beta_hat, [now], correlation), color=GREY, linewidth=1.2)
        for method, route in routes[correlation].items():
            so_far = route[: step + 1]
            excess = _excess_rss(beta_hat - so_far, correlation)
            left.plot(*so_far.T, **styles[method])
            right.plot(excess.clip(1e-30), **styles[method])
        left.plot(*beta_hat, **styles["least squares"])
        caption = "Stagewise is at ({:.2f}, {:.2f}); least squares is at ({:.2f}, {:.2f}) --- ja --- 段階的回帰の現在位置は ({:.2f}, {:.2f})、最小二乗解は ({:.2f}, {:.2f})"
        return caption.format(*b, *beta_hat)

    return explore(
        frame,
        stage,
        correlation=titled("correlation --- ja --- 相関", correlations),
        step=titled("step --- ja --- ステップ", play(range(31))),
        start={"correlation": 0.9, "step": 1},
        deck={"correlation": [-0.7, 0, 0.5, 0.9, 0.99]},
        key_frames=[{"correlation": 0, "step": 2}, {"correlation": 0.9, "step": 21}],
        height=3.7,
        alt_text="The routes of stagewise and stepwise over the contours of RSS, beside their excess RSS by step. --- ja --- RSS の等高線の上を進む段階的回帰と変数増加法の経路と、ステップごとの RSS の超過分。",
    )


# %% [markdown] role="slide"
r"""
## Two inputs, two methods

With two inputs, stepwise reaches least squares in two steps. How long does stagewise take?

> **Predict.** The least-squares slopes are 1 and 0.8. The two inputs have correlation 0.9. Does stagewise need about 5, 20 or 100 steps until both slopes are within 0.1 of those values? And at correlation 0?
--- ja ---
## 2 変数で比べる

2 変数なら、変数増加法は 2 ステップで最小二乗解に着きます。段階的回帰はどのくらいかかるでしょうか。

> **予想してみましょう。** 最小二乗解の傾きは 1 と 0.8、変数間の相関は 0.9 です。どちらの傾きも解から 0.1 以内に入るのは、約 5、20、100 ステップのどれでしょうか。相関が 0 ならどうでしょうか。
"""

# %% [markdown]
r"""
With only two slopes, we can draw each method's route. Think of RSS as the height of a landscape, whose lowest point is least squares. In the left panel, each ellipse joins the pairs of slopes that have equal RSS, like a contour on a map. The dark ellipse passes through the present slopes of stagewise.

The right panel shows the **excess RSS**, which is RSS minus its minimum, on a logarithmic axis. When a curve drops below that panel, its method has reached least squares, or very nearly.
--- ja ---
傾きが 2 つだけなら、各手法の経路を図に描けます。RSS を地形の高さとみなすと、最も低い地点が最小二乗解です。左の図の楕円は、RSS が等しい傾きの組を結んだ等高線です。色の濃い楕円は、段階的回帰の現在位置を通ります。

右の図は **RSS の超過分**（excess RSS）、つまり RSS からその最小値を引いたもので、縦軸は対数目盛です。曲線が図の下端より下に出たら、最小二乗解にほぼ着いたことを表します。
"""

# %% [markdown] on_screen=true
r"""
Press Play, and then change the correlation.
--- ja ---
再生ボタンを押し、次に「相関」を変えてみましょう。
"""

# %% role="with"
zigzag(beta_hat=[1, 0.8])

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

At correlation 0.9, pictured here, it needs 21{#near} steps. The first step overshoots, to 1.72{#overshoot}. Then the route **zigzags**, because each step must follow an axis, while the valley runs diagonally. At correlation 0, two steps reach least squares exactly.

![Stagewise overshoots, and then zigzags along a narrow valley towards least squares.](zigzag.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

相関が 0.9 のとき（図）は、21{#near} ステップかかります。最初のステップで 1.72{#overshoot} まで行き過ぎます。その後は**ジグザグ**に進みます。谷は斜めに延びているのに、各ステップは座標軸に沿ってしか動けないからです。相関が 0 なら、2 ステップでちょうど最小二乗解に着きます。

![段階的回帰は行き過ぎたあと、細い谷に沿ってジグザグに最小二乗解へ向かいます。](zigzag.key_frames[1])

</details>
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
To move the goal, change `beta_hat` in the figure's cell. Try `[1, -0.8]`.
--- ja ---
図のセルの `beta_hat` を書き換えると、最小二乗解の位置を変えられます。`[1, -0.8]` を試してみてください。
"""

# %% claims=true
beta_hat = np.array([1, 0.8])
quick, slow = _zigzag_routes(beta_hat, 0.9).values()
quoted(near=np.argmax(abs(slow - beta_hat).max(axis=1) < 0.1), overshoot=slow[1, 0])
assert np.allclose(quick[2], beta_hat)
assert np.allclose(*_zigzag_routes(beta_hat, 0, steps=2).values())
assert zigzag([1, -0.8]).png(step=30)

# %% [markdown] role="slide"
r"""
## Why inputs return

A step on $\mathbf{x}_j$ changes the residual, and so it changes the residual's inner product with every input $\mathbf{x}_l$:

$$
\mathbf{x}_l^T (\mathbf{r} - \delta_j \mathbf{x}_j) = \mathbf{x}_l^T \mathbf{r} - \delta_j\, \mathbf{x}_l^T \mathbf{x}_j
$$

For $l = j$ the result is zero, by our choice of $\delta_j$. But an input whose inner product *was* zero gets a nonzero one again, unless $\mathbf{x}_l^T \mathbf{x}_j = 0$. In our three rows, $\mathbf{x}_1^T \mathbf{x}_2 = 1$. So step 2, with $\delta_2 = 3$, changed $\mathbf{x}_1^T \mathbf{r}$ from 0 to $0 - 3 \times 1 = -3$, and input 1 had to return.

Stepwise keeps the residual orthogonal to all the inputs chosen so far. Stagewise does so only for the latest one.
--- ja ---
## 同じ変数が再び選ばれる理由

$\mathbf{x}_j$ で 1 ステップ進むと残差が変わるので、残差と各変数 $\mathbf{x}_l$ との内積も次のように変わります。

[same]

$l = j$ なら、$\delta_j$ の決め方から、この値は 0 です。ところが、内積が 0 だったほかの変数では、$\mathbf{x}_l^T \mathbf{x}_j = 0$ でない限り、内積が 0 でなくなります。手計算の例では $\mathbf{x}_1^T \mathbf{x}_2 = 1$ でした。そのため、$\delta_2 = 3$ のステップ 2 で $\mathbf{x}_1^T \mathbf{r}$ が 0 から $0 - 3 \times 1 = -3$ に変わり、変数 1 が再び選ばれたのです。

変数増加法の残差は、選択済みのすべての変数と直交します。段階的回帰で直交が保証されるのは、直前に選んだ 1 つだけです。
"""

# %% [markdown] role="subslide"
r"""
Correlation also makes the steps **short**. Stepwise ([chapter 5](05_forward_stepwise.ipynb)) gives a new input the slope $\mathbf{x}_j^T \mathbf{r} / \|\mathbf{z}_j\|^2$. Here $\mathbf{z}_j$ is the part of $\mathbf{x}_j$ that is new to the model: its residual on the inputs already chosen. Stagewise divides by $\|\mathbf{x}_j\|^2$ instead, which is larger.

Take step 2 in our three rows, where $\mathbf{x}_2^T \mathbf{r} = 6$. The slope of $\mathbf{x}_2$ on $\mathbf{x}_1$ is $\mathbf{x}_1^T \mathbf{x}_2 / \|\mathbf{x}_1\|^2 = \tfrac12$. So the new part is $\mathbf{z}_2 = \mathbf{x}_2 - \tfrac12 \mathbf{x}_1 = (0.5, 0.5, -1)$, and $\|\mathbf{z}_2\|^2 = 1.5{#hand_z}$. Stepwise sets $b_2 = 6/1.5 = 4{#hand_full}$, while stagewise moved only to $6/2 = 3$.
--- ja ---
相関には、**歩幅を小さくする**働きもあります。変数増加法（[第 5 章](05_forward_stepwise.ipynb)）では、新しく入る変数の傾きは $\mathbf{x}_j^T \mathbf{r} / \|\mathbf{z}_j\|^2$ です。$\mathbf{z}_j$ は $\mathbf{x}_j$ の新しい成分、つまり $\mathbf{x}_j$ を選択済みの変数に回帰した残差です。段階的回帰では、分母がそれより大きい $\|\mathbf{x}_j\|^2$ になります。

手計算の例のステップ 2 では、$\mathbf{x}_2^T \mathbf{r} = 6$ でした。$\mathbf{x}_2$ を $\mathbf{x}_1$ に回帰した傾きは $\mathbf{x}_1^T \mathbf{x}_2 / \|\mathbf{x}_1\|^2 = \tfrac12$ なので、新しい成分は $\mathbf{z}_2 = \mathbf{x}_2 - \tfrac12 \mathbf{x}_1 = (0.5, 0.5, -1)$ で、$\|\mathbf{z}_2\|^2 = 1.5{#hand_z}$ です。したがって、変数増加法なら $b_2 = 6/1.5 = 4{#hand_full}$ になるところを、段階的回帰は $6/2 = 3$ までしか進みませんでした。
"""

# %% [markdown] role="subslide"
r"""
How much shorter is the second step in general? We saw that regressing on one input removes the share $c^2$ of a squared length, where $c$ is the correlation. So if the two inputs have correlation $c$, then $\|\mathbf{z}_2\|^2 = (1 - c^2)\,\|\mathbf{x}_2\|^2$. The step of stagewise is therefore $1 - c^2$ times as long as that of stepwise.

Our two inputs have correlation 0.5{#hand_correlation}, and indeed $1 - 0.5^2 = 3/4$. At correlation 0.85, the second step is only $1 - 0.85^2$, or 28%{#shortened}, as long.
--- ja ---
一般には、2 ステップ目の歩幅はどれだけ小さくなるのでしょうか。先ほど見たとおり、相関が $c$ の変数 1 つに回帰すると、長さの 2 乗は割合にして $c^2$ だけ減ります。よって、2 変数の相関が $c$ なら $\|\mathbf{z}_2\|^2 = (1 - c^2)\,\|\mathbf{x}_2\|^2$ で、段階的回帰の歩幅は変数増加法の $1 - c^2$ 倍になります。

手計算の例では相関は 0.5{#hand_correlation} で、歩幅は確かに $1 - 0.5^2 = 3/4$ 倍でした。相関が 0.85 なら、2 ステップ目の歩幅は $1 - 0.85^2$ 倍、わずか 28%{#shortened} です。
"""

# %% [markdown]
r"""
Still, every step lowers RSS. If $N > p$ and the inputs are linearly independent, **the slopes tend to those of least squares** ([proof](07_forward_stagewise.ipynb#The-limit-is-least-squares)). Getting close can take far more than $p$ steps: with the eight prostate inputs, the method stops only after 91{#steps} steps. Minimising over one coefficient at a time is called *coordinate descent*.

Here is the algorithm. The package's `forward_stagewise` adds the stopping rule. The cell after the listing checks that both give the same slopes at every step.
--- ja ---
それでも RSS はステップごとに下がります。$N > p$ で説明変数が線形独立なら、**傾きは最小二乗解に収束します**（[証明](07_forward_stagewise.ipynb#行き着く先は最小二乗解)）。ステップ数は $p$ よりはるかに多くなることがあり、8 変数の前立腺がんデータでは 91{#steps} ステップかかります。このように係数を 1 つずつ最適化する方法を、座標降下法（coordinate descent）といいます。

アルゴリズムは次のとおりです。パッケージの `forward_stagewise` はこれに終了条件を加えたものです。どのステップでも両者の傾きが一致することを、その次のセルで確かめます。
"""

# %%
show_source(textbook.forward_stagewise)

# %%
X, y = load_prostate("train")
path = forward_stagewise(X, y)
slopes = path.coefs().drop(columns="Intercept")
last_step = path.index[-1]
np.allclose(slopes, textbook.forward_stagewise(X, y, last_step))

# %% claims=true
from seminar_helpers import least_squares

quoted(steps=path.index[-1])
assert len(path.variables(10)) == 7
assert np.allclose(slopes.iloc[-1], least_squares(X, y).coef[1:], atol=1e-3)

# %% [markdown] role="slide"
r"""
## What is it for?

So far, stagewise is only a slow way to reach least squares. But we need not go all the way. The book says that slow fitting can help when there are many inputs, so let us try it where we know the truth.

We copy the *design* of the book's Figure 3.6, that is, its way of making the data. There are $N = 300$ rows and 31 inputs, and each pair of inputs has correlation 0.85. In each data set, ten true slopes are drawn at random, with mean 0 and variance 0.4, and the rest are zero. The noise has variance 6.25, so these ten effects are hard to detect.

We also try two variations. One has independent inputs. The other has only two nonzero slopes, drawn with variance 16, so that they are usually large.
--- ja ---
## 何の役に立つのか

ここまでの段階的回帰は、最小二乗解への遠回りにすぎません。しかし、最後まで進む必要はないのです。原著によれば、説明変数が多いときは、少しずつ当てはめることが有利になる場合があります。真の値が分かっている人工データで試しましょう。

設定は原著の図 3.6 と同じです。観測数は $N = 300$、説明変数は 31 個で、互いの相関はすべて 0.85 です。真の傾きはデータ 1 組ごとに決め直し、10 個が平均 0、分散 0.4 の乱数で、残りは 0 です。ノイズの分散は 6.25 もあるので、この 10 個の効果は簡単には検出できません。

さらに、説明変数を独立にした場合と、0 でない傾きを 2 個だけにした場合も試します。この 2 個は分散 16 の乱数なので、たいてい大きな値になります。
"""


# %% folded=true
# Simulation: both methods' excess test error at every step --- ja --- シミュレーション：各ステップでの 2 つの手法の超過テスト誤差
def excess_errors(data_set, repeats=50, steps=300, **changes):
    # For each method, a row for each data set and a column for each step --- ja --- 手法ごとに、行がデータ、列がステップの配列を返します
    rng = np.random.default_rng(0)
    new_rows = np.vstack([data_set(rng, **changes)[0] for _ in range(repeats)])
    new_mean = new_rows.mean(axis=0)
    new_covariance = np.cov(new_rows.T, ddof=0)
    errors = {"forward stagewise": [], "forward stepwise": []}
    for _ in range(repeats):
        X, y, beta = data_set(rng, **changes)
        # With too few rows, stepwise cannot reach all p inputs. Those steps stay NaN. --- ja --- 行が少ないと、変数増加法は p 変数まで進めません。その先のステップは NaN にします。
        stepwise = forward_stepwise(X, y).coefs().reindex(range(len(beta) + 1))
        paths = {
            "forward stagewise": textbook.forward_stagewise(X, y, steps),
            "forward stepwise": stepwise.to_numpy()[:, 1:],
        }
        for method, B in paths.items():
            # The mean square of (prediction - truth) over the new rows --- ja --- 新しい行での（予測値 - 真の値）の 2 乗平均
            d = B - beta
            offset = y.mean() - B @ X.mean(axis=0) + d @ new_mean
            errors[method].append(offset**2 + np.sum((d @ new_covariance) * d, axis=1))
    return {method: np.array(rows) for method, rows in errors.items()}


# %%
def data_set(rng, correlation=0.85, nonzero=10, slope_variance=0.4):
    # Keep only the inputs; we make beta and y below. --- ja --- 説明変数だけを受け取り、beta と y は下で作ります。
    X, _, _ = figure_3_6_problem(rng, N=300, p=31, correlation=correlation)
    beta = np.zeros(X.shape[1])
    beta[:nonzero] = rng.normal(0, np.sqrt(slope_variance), nonzero)
    y = X @ beta + rng.normal(0, 2.5, len(X))
    return X, y, beta


trials = {
    "Figure 3.6's design --- ja --- 図 3.6 の設定": excess_errors(data_set),
    "independent inputs --- ja --- 説明変数が独立": excess_errors(data_set, correlation=0),
    "two strong inputs --- ja --- 強く効く変数が 2 個": excess_errors(
        data_set, nonzero=2, slope_variance=16
    ),
}


# %% folded=true
# Drawing: test error along both paths --- ja --- 描画：2 つのパスに沿ったテスト誤差
def error_curves(trials):
    limit = dict(color=GREY, linestyle=":")
    short = {
        "forward stagewise": "stagewise --- ja --- 段階的回帰",
        "forward stepwise": "stepwise --- ja --- 変数増加法",
    }

    def draw_panel(ax, errors):
        means = {method: rows.mean(axis=0) for method, rows in errors.items()}
        full = means["forward stepwise"][-1]
        if np.isfinite(full):
            ax.axhline(full, **limit)
        for height, (method, mean) in zip([0.88, 0.76], means.items()):
            style = METHODS[method]
            ax.plot(mean, **style, markersize=9, markevery=[np.nanargmin(mean)])
            lowest = f"{short[method]} {np.nanmin(mean):.2f}"
            ax.text(1, height, lowest, ha="right", color=style["color"], transform=ax.transAxes)
        ax.set_xscale("function", functions=(np.log1p, np.expm1))
        ax.set_xticks([0, 3, 10, 30, 100, 300, 1000])
        ax.set_xlim(0, len(means["forward stagewise"]))
        # A huge error of least squares must not flatten the two curves. --- ja --- 最小二乗解の誤差が巨大でも、2 本の曲線がつぶれないようにします。
        loser = max(np.nanmin(mean) for mean in means.values())
        ax.set_ylim(0, np.fmin(1.45 * full, 6 * loser))

    def draw(fig):
        panels = fig.subplots(1, len(trials), squeeze=False)[0]
        for ax, (title, errors) in zip(panels, trials.items()):
            draw_panel(ax, errors)
            ax.set(title=title, xlabel="step --- ja --- ステップ")
        panels[0].set_ylabel("excess test error --- ja --- 超過テスト誤差")
        styles = {_FORWARD_NAMES[method]: METHODS[method] for method in short}
        legend(fig, styles | {_FORWARD_NAMES["least squares"]: limit})

    alt_text = "The mean excess test error of stagewise and stepwise against the step, with each curve's smallest value marked. --- ja --- 段階的回帰と変数増加法の超過テスト誤差の平均をステップごとに示し、最小値に印を付けた図。"
    return picture(draw, height=3.3, alt_text=alt_text)


# %% [markdown] role="subslide"
r"""
If each method stops at its best step, which predicts better? We plot the **excess test error**: the test error minus the variance of the noise, which no model can predict. Each curve averages 50 data sets, and a marker shows its lowest point, whose value is printed above. The horizontal axis is stretched at the early steps.
--- ja ---
それぞれ最良のステップで止めたら、よく予測するのはどちらでしょうか。縦軸の**超過テスト誤差**（excess test error）は、テスト誤差から、どんなモデルでも予測できないノイズの分散を引いたものです。各曲線は 50 組のデータの平均で、印と図中の数値はその最小値です。横軸は、初めのほうのステップを引き伸ばしてあります。
"""

# %% role="with"
error_curves(trials)

# %% [markdown] role="subslide"
r"""
- **In Figure 3.6's design, stagewise wins**, with 20%{#lead} less excess error. The data cannot tell which of many similar inputs matter. At its best step, stepwise relies on only 3{#stepwise_at} of them, which may be the wrong ones. Stagewise takes 20{#stagewise_at} steps, and all but the first are short, so a wrong choice costs little.
- **With independent inputs, neither has a clear lead.** Stagewise's steps are no longer short, and the two methods do almost the same thing.
- **With two strong inputs, stepwise wins here.** With 300 rows it soon finds them, and gives them their full slopes. Now the short steps only slow stagewise down.
--- ja ---
- **図 3.6 の設定では、段階的回帰の勝ち**で、超過テスト誤差は 20%{#lead} 小さくなります。よく似た多数の変数のどれが効いているのか、このデータでは見分けられません。最良のステップでの変数増加法は、そのうちの 3{#stepwise_at} 個だけに頼りますが、その選択が正しいとは限りません。段階的回帰は 20{#stagewise_at} ステップ進みますが、2 ステップ目からは歩幅が小さいので、選び間違えても損が小さくて済みます。
- **説明変数が独立なら、はっきりした差はありません**。段階的回帰の歩幅が小さくならず、2 つの手法はほぼ同じ動きをします。
- **強く効く変数が 2 個のこの例では、変数増加法の勝ち**です。観測数が 300 あればその 2 個をすぐに見つけ、傾きを一度に当てはめるからです。この場合、歩幅の小ささは足かせにしかなりません。
"""

# %% [markdown] role="subslide"
r"""
In all three panels, both methods do best by stopping before they reach least squares. This **early stopping** accepts some bias in return for less variance, as a lower degree did in chapter 3. Restraining a fit in this way is called *regularisation*.

Three designs do not make a rule. Also, we found the best step only because we knew the truth. With real data we must estimate it, by cross-validation (chapter 8).

The book's own Figure 3.6 looks different: there, stagewise only catches up with stepwise. [Chapter 9](09_which_method.ipynb#Why-our-figure-differs) looks into why.
--- ja ---
3 つの図のどれでも、両手法とも、最小二乗解に着く前に止めるのが最良です。この**早期終了**（early stopping）は、バイアスを少し受け入れてバリアンスを抑えるもので、第 3 章で次数を下げたのと同じ考え方です。このように当てはめを抑えることを、正則化（regularisation）といいます。

以上は 3 つの設定での結果で、一般的な法則ではありません。また、最良のステップが分かったのは、真の値を知っていたからです。実際のデータでは、交差検証（第 8 章）で推定します。

なお、原著の図 3.6 はこれと違い、段階的回帰は変数増加法に追いつくだけです。その理由は[第 9 章](09_which_method.ipynb#原著の図と形が違う理由)で調べます。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
To try a design of your own, change `data_set`, and run its cell and the figure again.
--- ja ---
自分で考えた設定を試すには、`data_set` を書き換え、そのセルと図を実行し直してください。
"""


# %% claims=true
def lead(errors):
    """The error of stepwise minus that of stagewise on each data set, each at its best step on average."""
    slow, quick = (runs[:, runs.mean(axis=0).argmin()] for runs in errors.values())
    return pd.Series(quick - slow)


slow, quick = (runs.mean(axis=0) for runs in next(iter(trials.values())).values())
quoted(stagewise_at=slow.argmin(), stepwise_at=quick.argmin(), lead=1 - slow.min() / quick.min())
correlated, independent, strong = (gap.mean() / gap.sem() for gap in map(lead, trials.values()))
assert correlated > 3 and abs(independent) < 2 and strong < -3
for errors in trials.values():
    full = errors["forward stepwise"][:, -1].mean()
    assert all(runs.mean(axis=0).min() < 0.8 * full for runs in errors.values())
draws = [data_set(np.random.default_rng(seed))[:2] for seed in range(50)]
paths = np.array([textbook.forward_stagewise(*draw, slow.argmin()) for draw in draws])
moves = np.abs(np.diff(paths, axis=1)).sum(axis=2).mean(axis=0)
assert moves[1:].max() < moves[0] / 4

# %% [markdown] role="slide"
r"""
## Stepwise and stagewise, side by side

| | Forward stepwise | Forward stagewise |
|---|---|---|
| A step changes | every chosen coefficient | one coefficient |
| An input is chosen | once | again and again |
| Least squares is reached | in $p$ steps | in general never exactly, but ever more closely |
| We must choose | how many inputs | when to stop |
--- ja ---
## 変数増加法と段階的回帰を比べる

| | 変数増加法 | 前向き段階的回帰 |
|---|---|---|
| 1 ステップで変わる係数 | 選択済みのすべて | 1 つだけ |
| 同じ変数が選ばれる回数 | 1 回 | 何度でも |
| 最小二乗解への到達 | $p$ ステップ | 一般には、有限回では到達しない |
| 決めるべきこと | 変数の個数 | 止める時点 |
"""

# %% [markdown]
r"""
A stagewise step costs only about $Np$ multiplications, and works even when $p$ is far larger than $N$. But a fit that stops early is not least squares, so the usual standard errors do not apply.
--- ja ---
段階的回帰の 1 ステップは約 $Np$ 回の乗算で済み、$p$ が $N$ よりはるかに大きくても使えます。ただし、途中で止めた当てはめは最小二乗解ではないので、通常の標準誤差は使えません。
"""

# %% [markdown] role="slide"
r"""
## Take-aways

- Stagewise moves one coefficient, that of the input most correlated with the residual, and refits nothing.
- With correlated inputs it zigzags, and in general it approaches least squares without ever quite reaching it. The number of steps is not the number of inputs.
- Stopped early, stagewise can beat stepwise when many highly correlated inputs each have a modest effect, which the data can only just detect. When the data showed clearly which few inputs matter, stepwise usually won in our simulations.
--- ja ---
## まとめ

- 段階的回帰は、残差との相関が最も強い変数の係数だけを動かし、当てはめ直しはしません。
- 説明変数に相関があるとジグザグに進み、一般には、有限回では最小二乗解に到達しません。ステップ数は変数の個数とは別物です。
- 相関の強い多数の変数が、検出できるかどうかという程度に少しずつ効いているときは、途中で止めれば変数増加法に勝つことがあります。効いている変数が少数で、データからはっきり見分けられるときは、試した範囲では、たいてい変数増加法が勝ちました。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** After ten steps, is the stagewise model the least-squares fit on ten inputs?

<details><summary>Answer</summary>

No, for two reasons. Inputs return, so the model may have fewer than ten: on the prostate data it has seven. And nothing was refitted, so its coefficients are in general not the least-squares fit on the inputs that it does have.

</details>
--- ja ---
## 理解度チェック

**1.** 10 ステップ後の段階的回帰のモデルは、10 個の変数の最小二乗解でしょうか。

<details><summary>答え</summary>

2 つの点で違います。同じ説明変数が再び選ばれるので、変数は 10 個より少ないことがあります。前立腺がんデータでは 7 個です。また、当てはめ直しをしないので、係数は一般に、それらの変数の最小二乗解でもありません。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** With $N > p$, we run stagewise until its slopes stop changing. Does it overfit less than least squares?

<details><summary>Answer</summary>

No. It *is* least squares, reached slowly. Only stopping early makes a difference.

</details>
--- ja ---
**2.** $N > p$ で収束するまで進めた段階的回帰は、最小二乗法より過学習（overfitting）しにくいでしょうか。

<details><summary>答え</summary>

いいえ。時間をかけて最小二乗解そのものに着くだけです。違いが生まれるのは、途中で止めたときだけです。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** Does stopping early make every coefficient smaller in size than its least-squares value?

<details><summary>Answer</summary>

No. In our three steps by hand, $b_1$ was 8{#hand_step} and then 6.5{#hand_back}, while its least-squares value is 6.

</details>
--- ja ---
**3.** 途中で止めれば、どの係数も最小二乗解より絶対値が小さくなるでしょうか。

<details><summary>答え</summary>

なりません。手計算の例では、$b_1$ は 8{#hand_step}、次いで 6.5{#hand_back} でしたが、最小二乗解では 6 です。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [8. The prostate example](08_prostate_example.ipynb) decides where on a path to stop.
--- ja ---
**次の章**：[8. 前立腺がんデータの例](08_prostate_example.ipynb)では、パスのどこで止めるかを決めます。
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
### Write the whole algorithm

**Can you write stagewise without looking back?** In `my_stagewise(X, y, steps)`, nothing has been centred, and `X` has no column of ones. Take exactly `steps` steps, and return the $p$ slopes in the units of `X`, with 0 for an input that was never chosen.
--- ja ---
### アルゴリズム全体を書く

**上のコードを見ずに、段階的回帰を書けるでしょうか。** `my_stagewise(X, y, steps)` の引数は中心化されておらず、`X` に定数項の列（すべて 1）はありません。ちょうど `steps` 回のステップを実行し、$p$ 個の傾きを `X` の単位で返してください。一度も選ばれなかった説明変数の傾きは 0 とします。
"""


# %%
def my_stagewise(X, y, steps):
    return None  # replace this with your answer --- ja --- ここを自分の解答に書き換えてください


check("stagewise", my_stagewise)

# %% [markdown] role="skip"
r"""
<details><summary>Hint</summary>

Centre once, before the loop. Inside it, two things change: one entry of `b`, and the residual. Every column is a candidate at every step.

</details>
--- ja ---
<details><summary>ヒント</summary>

中心化はループの前に一度だけ行います。ループの中で変わるのは、`b` の 1 成分と残差の 2 つです。どのステップでも、すべての列が候補になります。

</details>
"""

# %% [markdown] role="skip"
r"""
<details><summary>Solution</summary>

```python
def my_stagewise(X, y, steps):
    X = X - X.mean(axis=0)
    r = y - y.mean()
    lengths = np.linalg.norm(X, axis=0)
    b = np.zeros(X.shape[1])
    for _ in range(steps):
        j = np.argmax(np.abs(r @ X) / lengths)
        delta = X[:, j] @ r / lengths[j] ** 2
        b[j] += delta
        r = r - delta * X[:, j]
    return b
```

</details>
--- ja ---
<details><summary>解答例</summary>

[same]

</details>
"""

# %% [markdown] role="slide"
r"""
### The limit is least squares

**Why must the steps get there?** The falls in RSS add up to no more than its starting value, so they tend to zero. Each fall is the largest of the numbers $(\mathbf{x}_j^T \mathbf{r})^2 / \|\mathbf{x}_j\|^2$, so $\mathbf{x}_j^T \mathbf{r} \to 0$ for every $j$.

Let $\mathbf{X}_c$ hold the centred inputs, and $\hat\beta$ the least-squares slopes. Then $\mathbf{r}$ is the least-squares residual plus $\mathbf{X}_c (\hat\beta - b)$. The least-squares residual is orthogonal to every input, which leaves $\mathbf{X}_c^T \mathbf{r} = \mathbf{X}_c^T \mathbf{X}_c (\hat\beta - b)$. So if the columns are linearly independent,

$$
\hat\beta - b = (\mathbf{X}_c^T \mathbf{X}_c)^{-1} \mathbf{X}_c^T \mathbf{r} \to 0 .
$$
--- ja ---
### 行き着く先は最小二乗解

**なぜ必ず最小二乗解に近づくのでしょうか。** RSS の減少量の総和は最初の RSS を超えないので、減少量は 0 に収束します。各減少量は $(\mathbf{x}_j^T \mathbf{r})^2 / \|\mathbf{x}_j\|^2$ の最大値ですから、すべての $j$ で $\mathbf{x}_j^T \mathbf{r} \to 0$ です。

中心化した説明変数を並べた行列を $\mathbf{X}_c$、最小二乗解の傾きを $\hat\beta$ とします。$\mathbf{r}$ は最小二乗解の残差と $\mathbf{X}_c (\hat\beta - b)$ の和です。最小二乗解の残差はどの説明変数とも直交するので、$\mathbf{X}_c^T \mathbf{r} = \mathbf{X}_c^T \mathbf{X}_c (\hat\beta - b)$ となります。よって、列が線形独立なら次を得ます。

[same]
"""

# %% [markdown]
r"""
With $p \ge N$ the steps still make sense, but they typically head for a model that reproduces the training data, noise and all.
--- ja ---
$p \ge N$ でもステップは実行できますが、普通は訓練データをノイズごと再現するモデルに近づいていきます。
"""

# %% [markdown] role="slide"
r"""
### How slow is the zigzag?

**How does the speed depend on the correlation $\rho$ of two inputs of length 1?** Let $d = \hat\beta - b$ be the way still to go to the least-squares slopes. The residual is the least-squares residual, which is orthogonal to both inputs, plus $d_1 \mathbf{x}_1 + d_2 \mathbf{x}_2$. By Pythagoras, the excess RSS is

$$
\|d_1 \mathbf{x}_1 + d_2 \mathbf{x}_2\|^2 = d_1^2 + 2 \rho\, d_1 d_2 + d_2^2 .
$$

A step on $\mathbf{x}_1$ ends with $\mathbf{x}_1^T \mathbf{r} = d_1 + \rho d_2 = 0$, so $d_1 = -\rho d_2$, and the excess is $(1 - \rho^2) d_2^2$. The next step, on $\mathbf{x}_2$, likewise leaves $(1 - \rho^2) d_1^2$. So **every step after the first multiplies the excess RSS by** $\rho^2$.
--- ja ---
### ジグザグはどれほど遅いか

**長さ 1 の 2 変数の相関 $\rho$ で、速さはどう変わるでしょうか。** 最小二乗解までの残りを $d = \hat\beta - b$ とします。残差は、どちらの変数とも直交する最小二乗解の残差に、$d_1 \mathbf{x}_1 + d_2 \mathbf{x}_2$ を加えたものです。三平方の定理から、RSS の超過分は次のとおりです。

[same]

$\mathbf{x}_1$ のステップが終わると $\mathbf{x}_1^T \mathbf{r} = d_1 + \rho d_2 = 0$、つまり $d_1 = -\rho d_2$ となり、超過分は $(1 - \rho^2) d_2^2$ です。続く $\mathbf{x}_2$ のステップの後は、同様に $(1 - \rho^2) d_1^2$ です。したがって 2 ステップ目以降、**RSS の超過分は毎回** $\rho^2$ **倍になります**。
"""

# %% [markdown] role="skip"
r"""
After the first step, how many more does it take to cut the excess RSS to a hundredth, when $\rho = 0.9$ and when $\rho = 0.99$?

<details><summary>Answer</summary>

We need $m$ steps with $\rho^{2m} \le 0.01$, that is $m \ge \ln 0.01 / (2 \ln \rho)$: 22{#quick} steps, and 230{#slow}. Near 1, $\ln \rho \approx -(1 - \rho)$, so dividing $1 - \rho$ by ten multiplies the number of steps by about ten.

</details>
--- ja ---
最初のステップの後、RSS の超過分を 100 分の 1 にするには何ステップ必要でしょうか。$\rho = 0.9$ と $\rho = 0.99$ について求めてください。

<details><summary>答え</summary>

ステップ数を $m$ とすると、$\rho^{2m} \le 0.01$、すなわち $m \ge \ln 0.01 / (2 \ln \rho)$ より、それぞれ 22{#quick} ステップと 230{#slow} ステップです。1 の近くでは $\ln \rho \approx -(1 - \rho)$ なので、相関が 0.9、0.99、0.999 と 1 に近づくごとに、ステップ数は約 10 倍になります。

</details>
"""

# %% claims=true
quoted(quick=np.ceil(np.log(0.01) / np.log(0.9**2)), slow=np.ceil(np.log(0.01) / np.log(0.99**2)))
for rho in (-0.9, 0.5, 0.9, 0.99):
    route = _zigzag_routes(beta_hat, rho, steps=9)["forward stagewise"]
    gaps = _excess_rss(beta_hat - route, rho)
    assert np.allclose(gaps[2:] / gaps[1:-1], rho**2)


# %% [markdown] role="slide"
r"""
### Coefficient paths on real data

**What happens with the eight prostate inputs?**

> **Predict.** The first step gives `lcavol` a coefficient of 0.84{#first}. Will it end higher or lower? How many of the eight inputs will have entered when one is first chosen again?
--- ja ---
### 実データでの係数のパス

**8 変数の前立腺がんデータではどうなるでしょうか。**

> **予想してみましょう。** 最初のステップで `lcavol` の係数は 0.84{#first} になります。最終的には増えるでしょうか、減るでしょうか。また、初めて同じ変数が再び選ばれるとき、8 つのうちいくつが入っているでしょうか。
"""

# %% [markdown]
r"""
The left panel follows each coefficient. The right panel shows what the next step sees: each input's correlation with the residual. The dark bar is the next choice. Both horizontal axes are stretched at their low ends.
--- ja ---
左の図は、各係数の動きです。右の図は、次のステップの判断材料になる、各変数と残差との相関です。色の濃い棒が、次に選ばれる変数です。どちらの横軸も、値の小さい側を引き伸ばしてあります。
"""


# %% folded=true
# Drawing: the coefficients so far, and what the next step sees --- ja --- 描画：そこまでの係数と、次のステップが見る相関
def _residual_correlations(X, y, slopes):
    # A row for each step. A residual of 0 counts as uncorrelated. --- ja --- ステップごとに 1 行です。残差が 0 のときは、相関を 0 とします。
    centred = X - X.mean(axis=0)
    residuals = y - y.mean() - slopes @ centred.T
    residual_lengths = np.linalg.norm(residuals, axis=1)
    input_lengths = np.linalg.norm(centred, axis=0)
    lengths = np.outer(residual_lengths, input_lengths)
    return np.abs(residuals @ centred) / np.where(lengths > 0, lengths, np.inf)


def coefficient_paths(X, y):
    X, y = plain_data(X, y)
    names = [literal(name) for name in X]
    p = len(names)
    path = forward_stagewise(X, y)
    last = path.index[-1]
    slopes = path.coefs().to_numpy()[:, 1:]
    correlations = _residual_correlations(X.to_numpy(), y, slopes)
    sizes = np.count_nonzero(slopes, axis=1)
    colours = [BLACK, BLUE, ORANGE, GREEN, RED, PURPLE, GREY, SKY]
    dashes = ["-", "--", ":"]
    lines = [dict(color=colours[j % 8], linestyle=dashes[j % 3]) for j in range(p)]

    def stage(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        left.set_xscale("function", functions=(np.log1p, np.expm1))
        left.set_xticks([0, 1, 3, 10, 30, 100, 300, 1000])
        left.set(xlim=(0, 1.15 * last), xlabel="step --- ja --- ステップ")
        room = 0.15 * np.ptp(slopes)
        left.set_ylim(slopes.min() - room, slopes.max() + room)
        left.set_ylabel("coefficient --- ja --- 係数")
        right.set(xscale="log", xlim=(1e-5, 1), xticks=[1e-4, 1e-2, 1])
        right.set_xlabel("|correlation| with residual --- ja --- 残差との相関の絶対値")
        right.set_yticks(range(p), names, size=min(12, 160 / p))
        right.set_ylim(p - 0.4, -0.6)
        right.minorticks_off()
        legend(fig, dict(zip(names, lines)), columns=min(p, 4 + p // 10))

    def frame(left, right, step):
        for history, style in zip(slopes.T, lines):
            left.plot(history[: step + 1], **style)
        left.axvline(step, **NOW)
        chosen = correlations[step].argmax() if step < last else None
        shades = ["0.35" if j == chosen else PALE for j in range(p)]
        bars(right, correlations[step], shades, horizontal=True)
        status = (
            f"{sizes[step]} of {p} inputs are in --- ja --- {p} 変数のうち {sizes[step]} 個を使用中"
        )
        if chosen is None:
            return f"{status}; this is the last step --- ja --- {status}。これが最後のステップ"
        return f"{status}; next is {names[chosen]} --- ja --- {status}。次は {names[chosen]}"

    returns = [step for step in range(1, last) if sizes[step] == sizes[step - 1]]
    key_steps = sorted({1, *returns[:1], last})
    return explore(
        frame,
        stage,
        step=titled("step --- ja --- ステップ", play(path.index)),
        start={"step": 1},
        deck={"step": [*path.index[:100], *key_steps]},
        key_frames=[{"step": step} for step in key_steps],
        height=4.5,
        alt_text="Each coefficient against the step, beside each input's absolute correlation with the residual. --- ja --- ステップごとの各係数と、各変数と残差との相関の絶対値。",
    )


# %% role="with"
coefficient_paths(X, y)

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Lower: `lcavol` overshoots, and ends at its least-squares value, 0.68{#final}. It is chosen again at step 6, when five inputs are in, while `gleason` waits until step 30{#gleason}. The picture shows step 91{#steps}.

![The coefficient of lcavol jumps up first, and then sinks as the others enter.](coefficient_paths.key_frames[2])

</details>
--- ja ---
<details><summary>答え</summary>

減ります。`lcavol` は最初に行き過ぎ、最小二乗解の 0.68{#final} に落ち着きます。5 つの変数が入った後のステップ 6 で再び選ばれますが、`gleason` が入るのはステップ 30{#gleason} です。図はステップ 91{#steps} です。

![lcavol の係数は最初に跳ね上がり、ほかの変数が入るにつれて下がります。](coefficient_paths.key_frames[2])

</details>
"""

# %% [markdown] role="subslide"
r"""
After two steps, both methods hold `lcavol` and `lweight`. Only stepwise has the least-squares fit on them: it lowered `lcavol` when `lweight` came in.
--- ja ---
2 ステップ後には、どちらの手法も `lcavol` と `lweight` を選んでいます。しかし、この 2 変数の最小二乗解になっているのは、`lweight` が入るときに `lcavol` の係数を下げた変数増加法だけです。
"""

# %% role="with"
two_steps = {"stagewise --- ja --- 前向き段階的回帰": path.coef(2)}
two_steps["stepwise --- ja --- 変数増加法"] = forward_stepwise(X, y).coef(2)
pd.DataFrame(two_steps).loc[["lcavol", "lweight"]].T.round(3)

# %% [markdown] role="subslide"
r"""
On Hitters, some career totals are almost copies of each other, and the 19 inputs need 2,046{#hitters} steps.
--- ja ---
Hitters の通算成績には互いにそっくりなものがあり、19 変数で 2,046{#hitters} ステップかかります。
"""

# %% role="with" show_code=true
hitters = forward_stagewise(*load_hitters())
plot(hitters)

# %% claims=true
quoted(first=slopes.lcavol[1], final=slopes.lcavol.iloc[-1])
quoted(hitters=hitters.index[-1], gleason=(slopes.gleason != 0).idxmax())
assert [len(path.variables(m)) for m in (5, 6)] == [5, 5]
assert slopes.lcavol[6] < slopes.lcavol[5] == slopes.lcavol[1]
assert load_hitters()[0].corr().loc["CAtBat", "CHits"] > 0.99
stepwise = forward_stepwise(X, y)
assert path.variables(2) == stepwise.variables(2) == ["lcavol", "lweight"]
assert stepwise.coef(2).lcavol < path.coef(2).lcavol == slopes.lcavol[1]
assert np.allclose(forward_stagewise(X * np.arange(1, 9), y).rss, path.rss)

# %% [markdown] role="slide"
r"""
### A namesake with smaller steps

**Does "forward stagewise" always mean this method?** No: ESL 3.8.1 has *incremental* forward stagewise, $\mathrm{FS}_\epsilon$. On standardised inputs it makes the same choice, but moves by a small fixed amount $\epsilon$:

$$
\delta_j = \epsilon \operatorname{sign}(\mathbf{x}_j^T \mathbf{r})
$$

Our coefficients jump. Those of $\mathrm{FS}_\epsilon$ creep up from zero, much as in the lasso (chapter 11). Software such as R's `lars` often means the limit as $\epsilon \to 0$.
--- ja ---
### 名前の似た、歩幅の小さい手法

**「前向き段階的回帰」は、いつもこの手法を指すのでしょうか。** 実は ESL 3.8.1 項には、微小な増分で進む版（incremental forward stagewise）$\mathrm{FS}_\epsilon$ が登場します。標準化した変数に対して選び方は同じですが、動かす量は小さな定数 $\epsilon$ です。

[same]

この章の係数は一気に跳びますが、$\mathrm{FS}_\epsilon$ の係数は 0 から少しずつ伸び、lasso（第 11 章）によく似たパスを描きます。R の `lars` などのソフトウェアで forward stagewise といえば、多くはその $\epsilon \to 0$ の極限を指します。
"""

# %% [markdown] role="skip"
r"""
### With pencil and paper

**When is stagewise the same as stepwise, and do units matter?**

**A.** Suppose that the centred inputs are orthogonal to each other. Show that stagewise reaches least squares in at most $p$ steps, through the same models as forward stepwise.

<details><summary>Answer</summary>

With $\mathbf{x}_l^T \mathbf{x}_j = 0$, a step on $\mathbf{x}_j$ sets $\mathbf{x}_j^T \mathbf{r}$ to zero and changes no other $\mathbf{x}_l^T \mathbf{r}$. So no input returns, and after each step the residual is orthogonal to every input chosen so far: the fit is least squares on them. Also $\mathbf{z}_j = \mathbf{x}_j$ for each candidate, so the two methods score the candidates alike.

</details>
--- ja ---
### 紙と鉛筆で

**段階的回帰が変数増加法と一致するのはどんなときでしょうか。単位は結果に影響するでしょうか。**

**A.** 中心化した説明変数が互いに直交しているとします。段階的回帰が、変数増加法と同じモデルをたどり、高々 $p$ ステップで最小二乗解に着くことを示してください。

<details><summary>答え</summary>

$\mathbf{x}_l^T \mathbf{x}_j = 0$ なので、$\mathbf{x}_j$ のステップは $\mathbf{x}_j^T \mathbf{r}$ を 0 にし、ほかの $\mathbf{x}_l^T \mathbf{r}$ を変えません。よって同じ説明変数が再び選ばれることはなく、各ステップ後の残差は、選択済みのすべての説明変数と直交します。つまり、それらの説明変数の最小二乗解です。さらに、どの候補についても $\mathbf{z}_j = \mathbf{x}_j$ なので、2 つの手法は候補を同じ値で評価します。

</details>
"""

# %% [markdown] role="skip"
r"""
**B.** We measure one input in millimetres instead of metres. Is it now chosen sooner?

<details><summary>Answer</summary>

No. Correlations have no units, so the choices and the fitted values stay the same, and that input's slope is divided by 1,000. Choosing by $|\mathbf{x}_j^T \mathbf{r}|$ or by $|\delta_j|$ is safe only if the columns have equal lengths.

</details>
--- ja ---
**B.** ある説明変数の単位をメートルからミリメートルに変えると、その説明変数は早く選ばれるようになるでしょうか。

<details><summary>答え</summary>

なりません。相関には単位がないので、選ばれる順序も当てはめ値も変わらず、その説明変数の傾きが 1,000 分の 1 になるだけです。$|\mathbf{x}_j^T \mathbf{r}|$ や $|\delta_j|$ で選んでよいのは、列の長さがそろっているときだけです。

</details>
"""
