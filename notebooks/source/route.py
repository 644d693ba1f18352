# %% [markdown] role="slide"
r"""
# Multiple outputs and subset selection

*The Elements of Statistical Learning*, sections 3.2.4 and 3.3

Your name · Date
--- ja ---
# 複数の目的変数と部分集合選択

*The Elements of Statistical Learning*（『統計的学習の基礎』）3.2.4 項と 3.3 節

発表者名 · 日付
"""

# %% [markdown] minutes=0.5
r"""
- **Before the talk:** in JupyterLab, double-click the title to put in your name and the date. The times in these cues are counted from the start, and leave room for questions at the end.
- **Say:** please open the book at page 56. Now and then I will ask you to guess before a figure moves.
- **If asked:** a link in these cues opens a [backup slide](#Backup-slides), and Backspace brings you back.
--- ja ---
- **準備**：JupyterLab で表題をダブルクリックして、名前と日付を書き換えてください。このメモの時刻は開始からの経過時間で、最後に質疑の時間が残るようにしてあります。
- **話すこと**：原著の 56 ページを開いてください。途中で何度か、図を動かす前に結果を予想していただきます。
- **質問が出たら**：このメモのリンクから[予備スライド](#予備スライド)に移り、Backspace キーで戻れます。
"""

# %% [markdown] role="slide"
r"""
## Three questions

We predict an **output** from $p$ **inputs**, with $N$ rows of data.

| Question | Section | Page |
|---|---|---|
| Should several outputs be fitted together? | 3.2.4, Exercise 3.11 | 56 |
| Why leave inputs out, and how do we find which? | 3.3–3.3.3, Exercises 3.9 and 3.10 | 57 |
| How many inputs should stay? | 3.3.4 | 61 |
--- ja ---
## 今日の 3 つの問い

$N$ 行のデータをもとに、$p$ 個の**説明変数**から**目的変数**を予測します。

| 問い | 原著の節 | ページ |
|---|---|---|
| 複数の目的変数は、まとめて当てはめるべきか | 3.2.4、演習問題 3.11 | 56 |
| なぜ変数を減らすのか。残す変数をどう探すか | 3.3〜3.3.3、演習問題 3.9、3.10 | 57 |
| 変数をいくつ残すか | 3.3.4 | 61 |
"""

# %% [markdown] minutes=1
r"""
- **Say:** so far we have fitted one output, with every input, by least squares. Today we first allow more outputs, and then fewer inputs. We will solve three exercises on the way.
--- ja ---
- **話すこと**：これまでは、目的変数は 1 つで、説明変数はすべて使って、最小二乗法で当てはめてきました。今日はまず目的変数を増やし、次に説明変数を減らします。途中で演習問題を 3 問解きます。
"""

# %% [markdown] role="slide"
r"""
## 3.2.4 Multiple outputs (p. 56)

At $N = 70$ schools we predict $K = 3$ scores (reading, mathematics and self-esteem) from the same $p = 5$ inputs.

$$
\mathbf{Y} = \mathbf{X}\mathbf{B} + \mathbf{E} \tag{3.36}
$$
--- ja ---
## 3.2.4 複数の目的変数（Multiple Outputs、p. 56）

$N = 70$ の学校について、共通の $p = 5$ 個の説明変数から、$K = 3$ 個の得点（読解、算数、自尊感情）を予測します。

[same]
"""

# %% figure=true
blocks()

# %% [markdown] role="skip"
r"""
A row is a school. The blue columns belong to one output: its scores, its coefficients and its errors. $\mathbf{X}$ starts with a column of ones.
--- ja ---
1 行が 1 校です。青い列は、1 つの目的変数の得点、係数、誤差です。$\mathbf{X}$ の最初の列は定数項（すべて 1）です。
"""

# %% [markdown] minutes=1.25
r"""
- **Do:** point at the three blue columns.
- **Say:** a row is a school. The blue columns are reading: its scores, its coefficients and its errors. Each output has columns of its own, and they all share X, which starts with a column of ones.
--- ja ---
- **進行**：3 本の青い列を指します。
- **話すこと**：1 行が 1 校です。青い列が読解で、左から得点、係数、誤差です。目的変数ごとに自分の列があり、X だけが共通です。X の最初の列は定数項です。
"""

# %% [markdown] role="slide"
r"""
### The residual sum of squares (RSS) is a trace

We add the squared residuals of every output $k$ at every school $i$:

$$
\mathrm{RSS}(\mathbf{B}) = \sum_{k=1}^K \sum_{i=1}^N \bigl(y_{ik} - f_k(x_i)\bigr)^2 \tag{3.37}
$$
--- ja ---
### 残差平方和（RSS）はトレースで書ける

すべての目的変数 $k$ とすべての学校 $i$ について、残差の 2 乗を足します。

[same]
"""

# %% [markdown] role="fragment"
r"""
For any matrix $A$, diagonal entry $k$ of $A^T A$ is the sum of squares of column $k$. The **trace** adds up that diagonal, so

$$
\mathrm{RSS}(\mathbf{B}) = \operatorname{tr}\bigl[(\mathbf{Y} - \mathbf{X}\mathbf{B})^T (\mathbf{Y} - \mathbf{X}\mathbf{B})\bigr] \tag{3.38}
$$
--- ja ---
どんな行列 $A$ でも、$A^T A$ の第 $k$ 対角成分は第 $k$ 列の平方和です。**トレース**は対角成分の和なので、次のように書けます。

[same]
"""

# %% [markdown] minutes=1.5
r"""
- **Say:** f is the fitted value, an entry of XB. The trace is only a short way to write "square every entry, and add". It assumes nothing about the errors.
--- ja ---
- **話すこと**：f は当てはめ値、つまり XB の成分です。トレースは「すべての成分を 2 乗して足す」を短く書いただけで、誤差についての仮定は何も使っていません。
"""

# %% [markdown] role="slide"
r"""
### The fit splits into one regression for each output
--- ja ---
### 当てはめは、目的変数ごとの回帰に分かれる
"""

# %% [markdown] role="fragment"
r"""
**1.** Term $k$ holds only column $\mathbf{y}_k$ of $\mathbf{Y}$, and column $\beta_k$ of $\mathbf{B}$.

$$
\mathrm{RSS}(\mathbf{B}) = \|\mathbf{y}_1 - \mathbf{X}\beta_1\|^2 + \dots + \|\mathbf{y}_K - \mathbf{X}\beta_K\|^2
$$
--- ja ---
**1.** 第 $k$ 項に現れるのは、$\mathbf{Y}$ の列 $\mathbf{y}_k$ と、$\mathbf{B}$ の列 $\beta_k$ だけです。

[same]
"""

# %% [markdown] role="fragment"
r"""
**2.** No two terms share an unknown, so we minimise each one alone.

$$
\hat\beta_k = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{y}_k
$$
--- ja ---
**2.** 項どうしに共通の未知数がないので、1 項ずつ最小にできます。

[same]
"""

# %% [markdown] role="fragment"
r"""
**3.** Put these $K$ columns side by side.

$$
\hat{\mathbf{B}} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y} \tag{3.39}
$$
--- ja ---
**3.** この $K$ 本の列を横に並べます。

[same]
"""

# %% [markdown] minutes=1.5
r"""
- **Do:** click once for each step, and read out its reason.
- **Say:** so the coefficients for reading never look at the mathematics scores. That may feel wasteful, because a school that reads better than predicted usually does better in mathematics too.
--- ja ---
- **進行**：1 回のクリックで 1 段ずつ進め、理由を読み上げます。
- **話すこと**：つまり、読解の係数を求めるのに、算数の得点はまったく使いません。読解が予測を上回る学校は、たいてい算数も上回るのに、もったいない気がします。
"""

# %% [markdown] role="slide" only=90
r"""
### The errors move together

A school that reads better than predicted usually does better in mathematics too. The correlation of these residuals is 0.88{#schools}.
--- ja ---
### 誤差は連動する

読解が予測を上回る学校は、たいてい算数も予測を上回ります。残差の相関は 0.88{#schools} です。
"""

# %% figure=true
school_residuals()

# %% claims=true
inputs, outputs = load_schools()
quoted(schools=(outputs - least_squares(inputs, outputs).predict(inputs)).corr().iloc[0, 1])

# %% [markdown] minutes=1.5
r"""
- **Say:** each dot is one school. Plain RSS counts twice what is nearly the same error.
- **If asked** how we estimate the covariance: from products of residuals ([B3](#B3)).
--- ja ---
- **話すこと**：1 つの点が 1 校です。通常の RSS は、ほぼ同じ誤差を二重に数えています。
- **想定質問**：共分散はどう推定しますか。→ 残差の積から推定します（[B3](#B3)）。
"""

# %% [markdown] role="slide"
r"""
### Correlated errors: whiten, and then square

The $K$ errors of one row have the covariance matrix $\Sigma$. Write it as $\Sigma = LL^T$.

Multiplying by $L^{-1}$ **whitens** them: they become uncorrelated, with variance 1.
--- ja ---
### 誤差に相関があるとき：白色化してから 2 乗する

1 行分の $K$ 個の誤差の共分散行列を $\Sigma$ とし、$\Sigma = LL^T$ と分解します。

$L^{-1}$ を掛けると、誤差は無相関で分散 1 になります。これが**白色化**です。
"""

# %% [markdown] role="fragment"
r"""
Row $i$ has a vector of $K$ residuals, $r_i = y_i - f(x_i)$. Whiten it, and then add the squares:

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \sum_{i=1}^N \|L^{-1} r_i\|^2 = \sum_{i=1}^N r_i^T\, \Sigma^{-1} r_i \tag{3.40}
$$
--- ja ---
各行の残差 $r_i = y_i - f(x_i)$（$K$ 次元ベクトル）を白色化してから、2 乗して足します。

[same]
"""

# %% [markdown] minutes=1.5
r"""
- **Say:** with one output we would divide by the standard deviation. L is a standard deviation for a whole vector. Each term now mixes all the outputs of one school.
- **If asked** whether $L$ exists: yes, if $\Sigma$ is positive definite. The Cholesky factor is one.
--- ja ---
- **話すこと**：目的変数が 1 つなら、標準偏差で割るところです。L は、標準偏差をベクトル用にしたものです。今度は、どの項にも 1 校分のすべての目的変数が混ざっています。
- **想定質問**：$L$ は必ずありますか。→ $\Sigma$ が正定値ならあります。たとえばコレスキー分解で求まります。
"""

# %% [markdown] role="slide"
r"""
### Two residuals of the same length

> **Predict.** The grey errors have variance 1 and correlation 0.8. After whitening, which residual counts more, $u$ or $v$? Twice as much, or about ten times?
--- ja ---
### 長さが同じ 2 つの残差

> **予想してみましょう。** 灰色の誤差は分散 1、相関 0.8 です。白色化すると、残差 $u$ と $v$ のどちらの寄与が大きくなるでしょうか。2 倍ほどでしょうか、10 倍ほどでしょうか。
"""

# %% figure=true
whitening(correlation=0.8)

# %% [markdown] minutes=1.5
r"""
- **Do:** take a quick vote. Then move the slider to 100.
- **Say:** watch the cloud become round, and see what that does to u and v.
--- ja ---
- **進行**：挙手で手短に予想を聞いてから、スライダーを 100 まで動かします。
- **話すこと**：点群が丸くなるとき、u と v がどうなるかを見てください。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

$v$ counts **9{#ratio} times** as much as $u$. These errors often rise together, and seldom move apart. So (3.40) measures how surprising a residual is.

![After whitening, the cloud is round, and v is three times as long as u.](show_whitening.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

$v$ の寄与は $u$ の **9{#ratio} 倍**です。この誤差は、同じ向きには動きやすく、逆向きにはめったに動きません。式 (3.40) は、残差の「意外さ」を測っています。

![白色化すると点群は丸くなり、v の長さは u の 3 倍になります。](show_whitening.key_frames[0])

</details>
"""

# %% claims=true
weights = np.linalg.inv([[1, 0.8], [0.8, 1]])
quoted(ratio=([1, -1] @ weights @ [1, -1]) / ([1, 1] @ weights @ [1, 1]))

# %% [markdown] minutes=0.5
r"""
- **Say:** so this is a very different criterion. Surely it gives a different fit?
--- ja ---
- **話すこと**：通常の RSS とは、ずいぶん違う規準です。それなら、係数も変わりそうです。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.11: which coefficients minimise (3.40)?

**The exercise.** Every row has the same known covariance $\Sigma$. Find the $\mathbf{B}$ that minimises (3.40). Then let the covariance differ from row to row.

**Our plan.** Whitening turns (3.40) into a plain RSS, and we have just minimised that.

We write $L^{-T}$ for the transpose of $L^{-1}$, and $\|A\|^2$ for the sum of the squares of all the entries of $A$.
--- ja ---
### 演習問題 3.11：式 (3.40) を最小にする係数は何か

**問題**：どの行も、同じ既知の共分散行列 $\Sigma$ をもつとします。式 (3.40) を最小にする $\mathbf{B}$ を求めてください。また、共分散行列が行ごとに違うとどうなるでしょうか。

**方針**：白色化すれば、式 (3.40) は通常の RSS になります。それなら、さきほど解きました。

以下、$L^{-1}$ の転置を $L^{-T}$、行列 $A$ の全成分の平方和を $\|A\|^2$ と書きます。
"""

# %% [markdown] minutes=1
r"""
- **Say:** the book gives the answer in one sentence, and leaves the proof to us. It takes four steps, and no calculus.
--- ja ---
- **話すこと**：原著は結論を 1 文で述べるだけで、証明を演習問題にしています。微分を使わずに、4 段で示せます。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.11: the proof
--- ja ---
### 演習問題 3.11：証明
"""

# %% [markdown] role="fragment"
r"""
**1.** The residuals are the rows of $\mathbf{Y} - \mathbf{X}\mathbf{B}$, so whitening acts from the right.

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \|(\mathbf{Y} - \mathbf{X}\mathbf{B})\,L^{-T}\|^2
$$
--- ja ---
**1.** 残差を行として並べたものが $\mathbf{Y} - \mathbf{X}\mathbf{B}$ なので、白色化は右から掛けます。

[same]
"""

# %% [markdown] role="fragment"
r"""
**2.** Put $\mathbf{Y}^\ast = \mathbf{Y}L^{-T}$ and $\mathbf{B}^\ast = \mathbf{B}L^{-T}$. This is a plain RSS, with the same $\mathbf{X}$.

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \|\mathbf{Y}^\ast - \mathbf{X}\mathbf{B}^\ast\|^2
$$
--- ja ---
**2.** $\mathbf{Y}^\ast = \mathbf{Y}L^{-T}$、$\mathbf{B}^\ast = \mathbf{B}L^{-T}$ とおくと、同じ $\mathbf{X}$ での通常の RSS です。

[same]
"""

# %% [markdown] role="fragment"
r"""
**3.** By (3.39), it is smallest when $\mathbf{B}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}^\ast$, that is, when

$$
\mathbf{B}\,L^{-T} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}\,L^{-T}
$$
--- ja ---
**3.** 式 (3.39) より、最小になるのは $\mathbf{B}^\ast = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}^\ast$ のときです。つまり

[same]
"""

# %% [markdown] role="fragment"
r"""
**4.** Multiply by $L^T$ on the right, and **the covariance is gone**.

$$
\mathbf{B} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}
$$
--- ja ---
**4.** 右から $L^T$ を掛けると、**共分散行列が消えます**。

[same]
"""

# %% [markdown] minutes=2.5
r"""
- **Do:** read out each reason, and give the room time to read the line. Before step 4, ask what cancels.
- **Say:** fitting multiplies Y from the left, and whitening from the right. So the two never get in each other's way.
- **If asked** for a proof by differentiation: [B1](#B1).
--- ja ---
- **進行**：理由を読み上げたら、式を読む時間をとります。4 段目の前に、何が消えるかを尋ねます。
- **話すこと**：当てはめは Y に左から掛け、白色化は右から掛けます。だから、互いに干渉しません。
- **想定質問**：微分でも証明できますか。→ できます（[B1](#B1)）。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.11: the correlation changes nothing

With one $\Sigma$ for all the rows, (3.40) is smallest at plain least squares, **whatever $\Sigma$ is**.
--- ja ---
### 演習問題 3.11：相関があっても、係数は変わらない

$\Sigma$ がすべての行に共通なら、**どんな $\Sigma$ でも**、式 (3.40) を最小にするのは通常の最小二乗解です。
"""

# %% [markdown] role="fragment"
r"""
If each row has its own $\Sigma_i$, no single $L$ whitens them all. In general, we must then solve for all the outputs together.
--- ja ---
行ごとに $\Sigma_i$ が違うと、全行を白色化できる共通の $L$ がありません。そのときは一般に、すべての目的変数をまとめて解く必要があります。
"""

# %% [markdown] minutes=0.75
r"""
- **Say:** that answers our first question. From now on there is one output again.
- **If asked** how to solve for them together: by generalised least squares ([B2](#B2)).
- **If asked** about an unknown $\Sigma$, or whether outputs can ever help each other: they can ([B3](#B3)).
--- ja ---
- **話すこと**：これが 1 つ目の問いの答えです。ここからは、目的変数は 1 つに戻ります。
- **想定質問**：まとめて解くには、どうしますか。→ 一般化最小二乗法を使います（[B2](#B2)）。
- **想定質問**：$\Sigma$ が未知のときは？ 目的変数どうしで情報を共有する意味はないのですか。→ あります（[B3](#B3)）。
"""

# %% [markdown] role="slide"
r"""
## 3.3 Subset selection (p. 57)

Another input can only improve the fit. Why should we leave any out?

**An experiment.** We observe $N$ noisy points $(x, t)$ on a sine wave, and fit a polynomial. Its $M$ inputs are the powers of $x$:

$$
\hat f(x) = w_0 + w_1 x + w_2 x^2 + \dots + w_M x^M
$$

The **training error** is the mean squared error on those points. The **test error** is the same on new points.
--- ja ---
## 3.3 部分集合選択（Subset Selection、p. 57）

変数を増やしても、当てはまりが悪くなることはありません。なぜ減らすのでしょうか。

**実験**：正弦波にノイズを加えた $N$ 個の点 $(x, t)$ に、多項式を当てはめます。$M$ 個の説明変数は、$x$ のべき乗です。

[same]

その $N$ 点での平均 2 乗誤差が**訓練誤差**、新しい点での平均 2 乗誤差が**テスト誤差**です。
"""

# %% [markdown] minutes=1
r"""
- **Say:** this is still linear regression, because it is linear in the coefficients. The example is not in our book. It follows section 1.1 of Bishop's *Pattern Recognition and Machine Learning*.
--- ja ---
- **話すこと**：係数については線形なので、これも線形回帰です。この例は原著にはなく、Bishop の『パターン認識と機械学習』1.1 節にならったものです。
"""

# %% [markdown] role="slide"
r"""
### Raise the degree

> **Predict.** The dashed curve is the truth. Degree 10 can pass through all 11 points. Is its test error half that of degree 3, twice as large, or ten times?
--- ja ---
### 次数を上げていく

> **予想してみましょう。** 破線が真の関数です。10 次なら、11 点すべてを通れます。そのテスト誤差は、3 次の半分、2 倍、10 倍のどれに近いでしょうか。
"""

# %% figure=true
overfitting()

# %% [markdown] minutes=1.75
r"""
- **Do:** take a quick vote. Raise $M$ slowly to 10. Then raise $N$ to 100.
- **Say:** watch the two errors at the top. At degree 10 the curve passes through every point. With 100 points, the same degree is calm.
- **If asked** about $M \ge N$: many curves then fit perfectly, and least squares cannot choose among them.
--- ja ---
- **進行**：挙手で手短に予想を聞きます。$M$ をゆっくり 10 まで上げます。最後に $N$ を 100 にします。
- **話すこと**：図の上の 2 つの誤差を見てください。10 次で、曲線はすべての点を通ります。点が 100 個あれば、同じ 10 次でも暴れません。
- **想定質問**：$M \ge N$ ではどうなりますか。→ 全点を通る曲線が無数にあり、最小二乗法では 1 つに決まりません。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Ten times: 0.83{#tenth}, against 0.079{#cubic} for degree 3. Degree 10 has no training error at all, because it has fitted the noise: this is **overfitting**.

![At degree 10 the curve passes through all eleven points, and swings far from the truth between them.](show_overfitting.key_frames[1])

</details>
--- ja ---
<details><summary>答え</summary>

約 10 倍で、3 次の 0.079{#cubic} に対して 0.83{#tenth} です。訓練誤差は 0 ですが、それはノイズまで当てはめたからです。これが**過学習**（overfitting）です。

![10 次の曲線は 11 点すべてを通りますが、点と点の間では真の関数から大きく外れます。](show_overfitting.key_frames[1])

</details>
"""

# %% claims=true
tests = [training_and_test_error(M, 11)[1] for M in range(16)]
quoted(cubic=tests[3], tenth=tests[10])
assert training_and_test_error(10, 11)[0] < 1e-20
assert training_and_test_error(10, 100)[1] < tests[3]

# %% [markdown] minutes=0.5
r"""
- **Say:** the training error gave us no warning at all.
--- ja ---
- **話すこと**：訓練誤差だけを見ていても、この失敗には気づけません。
"""

# %% [markdown] role="slide"
r"""
### Bias and variance

We draw new noise 30 times, and fit again each time. **Bias** is the error that the fits share. **Variance** is their scatter.

> Expected test error = noise variance + bias² + variance
--- ja ---
### バイアスとバリアンス

ノイズを 30 回取り直し、そのたびに当てはめます。どの当てはめにも共通するずれが**バイアス**、当てはめのばらつきが**バリアンス**です。

> テスト誤差の期待値 = ノイズの分散 + バイアス² + バリアンス
"""

# %% figure=true
bias_and_variance()

# %% [markdown] minutes=1.25
r"""
- **Say:** on the left, the lines agree with each other, and they are all wrong. On the right, the curves are right on average, and no single one can be trusted. Test error pays for both faults.
--- ja ---
- **話すこと**：左の直線は、互いによく似ていますが、そろって外れています。右の曲線は、平均すれば合っていますが、1 本 1 本は当てになりません。テスト誤差には、ノイズの分散に加えて、この両方が入ります。
"""

# %% [markdown] role="slide"
r"""
### Two reasons to leave inputs out

1. **Prediction accuracy.** A smaller model accepts some bias, and may save much more variance.
2. **Interpretation.** We can explain a model that has only the strongest effects.

Powers of $x$ come in an order, but real inputs do not. We must choose **which** inputs to keep, and **how many**. That number is the **size**, $k$.
--- ja ---
### 変数を減らす 2 つの理由

1. **予測精度**：小さいモデルは、バイアスが少し増える代わりに、バリアンスを大きく減らせることがあります。
2. **解釈**：効果の大きい変数だけのモデルなら、人に説明できます。

$x$ のべき乗には順番がありますが、実際の変数にはありません。**どれを**残すか、**いくつ**残すかを決める必要があります。残す個数を**サイズ** $k$ と呼びます。
"""

# %% [markdown] minutes=1
r"""
- **Say:** the book gives four methods for "which". We come to "how many" at the end.
- **If asked** about the Gauss–Markov theorem: least squares is best only among linear *unbiased* estimates.
--- ja ---
- **話すこと**：「どれを」については、原著に 4 つの手法があります。「いくつ」は最後に扱います。
- **想定質問**：ガウス＝マルコフの定理で、最小二乗法が最良ではないのですか。→ 線形の**不偏**推定量の中で最良、というだけです。
"""

# %% [markdown] role="slide"
r"""
## 3.3.1 Best-subset selection (p. 57)

For 13 cements, we predict the heat given off in setting from four ingredients, x1 to x4. Each box is a subset, with its RSS. **Take the smallest in each column.**
--- ja ---
## 3.3.1 最良部分集合選択（Best-Subset Selection、p. 57）

13 種類のセメントの発熱量を、4 つの成分 x1〜x4 から予測します。箱は部分集合で、数字はその RSS です。**各列で最小の箱を選びます**。
"""

# %% figure=true
search_map(*load_cement(), "best").shortened([{"k": 4}])

# %% [markdown] minutes=2
r"""
- **Say:** this map has all 16 models, and each has a fit of its own. A line joins two models that differ by one input. We will see this map again.
- **Do:** raise $k$ to 2, and stop. Then go on to 4.
- **Say:** the best single input is x4, but the best pair does not contain it. The winners are not nested.
--- ja ---
- **話すこと**：この図には 16 個のモデルがすべて載っていて、それぞれ別々に当てはめてあります。線で結ばれた箱は、変数が 1 つだけ違います。この図は、このあとも使います。
- **進行**：$k$ を 2 まで上げて止め、それから 4 まで進めます。
- **話すこと**：1 変数の最良は x4 ですが、2 変数の最良には x4 が入っていません。最良の部分集合は、入れ子になるとは限りません。
"""

# %% [markdown] role="slide"
r"""
### Figure 3.5: RSS cannot choose the size

For 67 men with prostate cancer, we predict a blood marker from eight clinical measures. Each dot is a subset. The best RSS **never rises** as $k$ grows.
--- ja ---
### 図 3.5：RSS ではサイズを選べない

前立腺がんの患者 67 人について、8 つの検査値などから腫瘍マーカーの値を予測します。点は部分集合です。$k$ を増やしても、最良の RSS は**決して上がりません**。
"""

# %% figure=true
figure_3_5(*load_prostate("train"))

# %% [markdown] role="skip"
r"""
The line joins the best subsets. The orange dot is the best of size $k$, and its inputs are named at the top.
--- ja ---
折れ線は、各サイズの最良の部分集合を結んだものです。オレンジの点がサイズ $k$ の最良で、その変数名が図の上に出ています。
"""

# %% [markdown] minutes=1.5
r"""
- **Do:** raise $k$ from 0 to 8. The line at the top names the best inputs.
- **Say:** this is the same map, with 256 subsets. First comes lcavol, the cancer's volume, and then lweight, the prostate's weight. A new input can always be given the slope 0, so even pure noise would never raise this curve.
--- ja ---
- **進行**：$k$ を 0 から 8 まで上げます。図の上に、最良の変数の名前が出ます。
- **話すこと**：さきほどの図と同じことを、256 個の部分集合で描いたものです。まず、がんの体積 lcavol、次に前立腺の重さ lweight が入ります。新しい変数の係数は 0 にもできるので、ただのノイズを加えても、この曲線は上がりません。
"""

# %% [markdown] role="slide" only=90
r"""
### Beat the search

> **Predict.** `lcavol`, `svi` and `lcp` correlate most with the marker. Among the 56{#triples} subsets of three, do they rank first, second to fifth, or lower?
--- ja ---
### 探索に挑戦する

> **予想してみましょう。** 腫瘍マーカーとの相関の上位 3 つは `lcavol`、`svi`、`lcp` です。この組は、3 変数の組 56{#triples} 個のうち、1 位、2〜5 位、6 位以下のどれでしょうか。
"""

# %% figure=true
beat_the_search(*load_prostate("train"))

# %% [markdown] minutes=4.5
r"""
- **Do:** take a vote, and tick `svi` and `lcp`. Then let the room call out swaps until it reaches first place. If nobody finds it, swap `lcp` for `lweight`.
- **Say:** svi and lcp both measure how far the cancer has spread.
--- ja ---
- **進行**：挙手で予想を聞いてから、`svi` と `lcp` にチェックを入れます。そのあと、1 位になるまで、入れ替える変数を会場に挙げてもらいます。見つからなければ、`lcp` を `lweight` に替えます。
- **話すこと**：svi と lcp は、どちらもがんの広がりを表す変数です。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Lower: their rank is 12{#guess}, because `svi` and `lcp` partly repeat `lcavol`. **What an input is worth depends on the others in the model.**

![The subset of lcavol, svi and lcp lies above the best subset of three.](show_beat_the_search.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

12{#guess} 位です。`svi` と `lcp` の情報は、一部が `lcavol` と重なっています。**変数の価値は、モデルにあるほかの変数しだい**です。

![lcavol、svi、lcp の組の RSS は、3 変数の最良を上回ります。](show_beat_the_search.key_frames[0])

</details>
"""

# %% claims=true
X, y = load_prostate("train")
assert set(X.corrwith(y).abs().nlargest(3).index) == {"lcavol", "svi", "lcp"}
triples = list(subsets_by_rss(X, y, 3))
quoted(triples=len(triples), guess=triples.index(("lcavol", "svi", "lcp")) + 1)
assert triples[0] == ("lcavol", "lweight", "svi")

# %% [markdown] minutes=0.5
r"""
- **Say:** so it is not enough to rank the inputs one at a time.
--- ja ---
- **話すこと**：変数を 1 つずつ順位づけするだけでは、足りないわけです。
"""

# %% [markdown] role="slide"
r"""
### An input can leave as the size grows

Hitters has the salaries of 263{#players} baseball players, and 19 inputs. `CRBI` (career runs batted in) is in every best subset up to size 6, and **leaves at 7**.
--- ja ---
### サイズを増やすと、外れる変数もある

Hitters は、野球選手 263{#players} 人の年俸と 19 個の説明変数のデータです。最初に選ばれる `CRBI`（通算打点）が、$k = 7$ で**外れます**。
"""

# %% figure=true
who_is_in(*load_hitters(), size=8, marked="CRBI")

# %% claims=true
players, salary = load_hitters()
quoted(players=len(players))
assert list(best_subset(players, salary).included().CRBI[1:8]) == [True] * 6 + [False]

# %% [markdown] minutes=1
r"""
- **If short of time:** drop this slide.
- **Say:** each column is a best subset, and names that start with C are career totals. At size 7, three other career totals together do the work of CRBI.
--- ja ---
- **時間がなければ**：このスライドは飛ばせます。
- **話すこと**：各列が、そのサイズの最良の部分集合です。C で始まる変数は通算成績です。サイズ 7 では、ほかの 3 つの通算成績が、合わせて CRBI の代わりをしています。
"""

# %% [markdown] role="slide"
r"""
### Best subset, in short

- **Algorithm.** For each size $k$, find the $k$ inputs with the smallest RSS.
- **Merits.** No other subset of that size fits the training rows better.
- **Drawbacks.** There are $2^p$ subsets. Even with shortcuts, the book puts the limit at $p = 30$ or 40.
--- ja ---
### 最良部分集合選択（総当たり法）のまとめ

- **アルゴリズム**：サイズ $k$ ごとに、RSS が最小になる $k$ 個の変数を求めます。
- **長所**：訓練データへの当てはまりは、同じサイズの中で必ず最良です。
- **短所**：部分集合は $2^p$ 個あります。工夫しても、原著によれば、変数は 30〜40 個が限界です。
"""

# %% [markdown] minutes=0.5
r"""
- **Say:** every new input doubles the map. So next we walk along its lines, and look at only a few boxes.
- **If asked** how $p = 40$ is possible: by branch and bound, which the book calls leaps and bounds ([B4](#B4)).
--- ja ---
- **話すこと**：変数が 1 つ増えるたびに、箱は 2 倍になります。そこで次は、線をたどって一部の箱だけを調べます。
- **想定質問**：$p = 40$ をどうやって解くのですか。→ 分枝限定法（原著の leaps and bounds）を使います（[B4](#B4)）。
"""

# %% [markdown] role="slide"
r"""
## 3.3.2 Forward-stepwise selection (p. 58)

> **Predict.** Start at the left, and always follow a line to the smallest RSS in the next column. Which pair do you reach?
--- ja ---
## 3.3.2 変数増加法（Forward-Stepwise Selection、p. 58）

> **予想してみましょう。** 左端から出発し、線でつながった右隣の箱のうち、RSS が最小のものへ進みます。2 変数では、どの組に着くでしょうか。
"""

# %% figure=true
search_map(*load_cement(), "forward").shortened([{"k": 2}])

# %% [markdown] minutes=1.5
r"""
- **Say:** these are the cements again. We add one input at a time, and never take one back.
- **Do:** let someone call out the pair. Then raise $k$ to 2.
--- ja ---
- **話すこと**：セメントのデータに戻ります。変数を 1 つずつ加え、一度入れた変数は外しません。
- **進行**：だれかに組を答えてもらってから、$k$ を 2 まで上げます。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

x1 and x4, with RSS 74.76{#x1_x4}. The search has taken x4, so it **never sees** the best pair, x1 and x2, with 57.90{#x1_x2}.

![Forward stepwise goes through x4 to the pair x1 and x4. The box of x1 and x2 is not lit.](show_search_map.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

x1 と x4 で、RSS は 74.76{#x1_x4} です。先に x4 を選んだので、最良の組である x1 と x2（57.90{#x1_x2}）は**候補にすら入りません**。

![変数増加法は、x4 を経て x1 と x4 の組に進みます。x1 と x2 の箱には色が付いていません。](show_search_map.key_frames[0])

</details>
"""

# %% claims=true
cement, heat = load_cement()
pairs = subsets_by_rss(cement, heat, 2)
quoted(x1_x4=pairs["x1", "x4"], x1_x2=pairs["x1", "x2"])
assert forward_stepwise(cement, heat).variables(2) == ["x1", "x4"]

# %% [markdown] minutes=0.5
r"""
- **Say:** each step was the best step, and the result is not the best. We also seem to need a new fit for every yellow box. Exercise 3.9 avoids that.
--- ja ---
- **話すこと**：毎回最善の 1 歩を選んだのに、結果は最良になりません。また、黄色の箱ごとに当てはめ直しが要りそうです。それを避けるのが演習問題 3.9 です。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.9: find the next input without refitting

**The exercise.** We have the **QR decomposition** $\mathbf{X}_1 = \mathbf{Q}\mathbf{R}$ of the columns that are in the model. Find, cheaply, the candidate $\mathbf{x}_j$ that lowers RSS most.
--- ja ---
### 演習問題 3.9：当てはめ直さずに、次の変数を見つける

**問題**：モデルに入っている列 $\mathbf{X}_1$ の **QR 分解** $\mathbf{X}_1 = \mathbf{Q}\mathbf{R}$ が手元にあります。RSS を最も減らす候補 $\mathbf{x}_j$ を、少ない計算で見つけてください。
"""

# %% [markdown] role="fragment"
r"""
**What QR gives us.** The columns of $\mathbf{Q}$ are orthonormal, and allow the same fits as $\mathbf{X}_1$. So the fit is the projection $\mathbf{Q}\mathbf{Q}^T\mathbf{y}$, and the residual is

$$
\mathbf{r} = \mathbf{y} - \mathbf{Q}\mathbf{Q}^T\mathbf{y} .
$$
--- ja ---
**QR 分解から分かること**：$\mathbf{Q}$ の列は正規直交で、$\mathbf{X}_1$ と同じ空間を張ります。よって当てはめ値は射影 $\mathbf{Q}\mathbf{Q}^T\mathbf{y}$ で、残差は次のとおりです。

[same]
"""

# %% [markdown] minutes=1.25
r"""
- **Say:** we met QR in section 3.2.3. Multiplying by Q and its transpose gives the part of any vector that the model can already imitate. What is left is orthogonal to the model.
--- ja ---
- **話すこと**：QR 分解は 3.2.3 項に出てきました。Q と Q の転置の積を掛けると、どんなベクトルからも、今のモデルで表せる成分を取り出せます。残りの成分は、モデルと直交します。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.9: the solution
--- ja ---
### 演習問題 3.9：解答
"""

# %% [markdown] role="fragment"
r"""
**1.** Only this part of a candidate is new. Adding it allows the same fits as adding $\mathbf{x}_j$.

$$
\mathbf{z}_j = \mathbf{x}_j - \mathbf{Q}\mathbf{Q}^T\mathbf{x}_j
$$
--- ja ---
**1.** 候補のうち新しいのは次の成分だけで、$\mathbf{x}_j$ の代わりにこれを加えても同じです。

[same]
"""

# %% [markdown] role="fragment"
r"""
**2.** $\mathbf{z}_j$ is orthogonal to $\mathbf{Q}$, so the old fit stays. We only regress $\mathbf{r}$ on $\mathbf{z}_j$.

$$
\hat\gamma = \mathbf{z}_j^T\mathbf{r} \,/\, \|\mathbf{z}_j\|^2
$$
--- ja ---
**2.** $\mathbf{z}_j$ は $\mathbf{Q}$ と直交するので、今の当てはめはそのままで、$\mathbf{r}$ を $\mathbf{z}_j$ に回帰すれば済みます。

[same]
"""

# %% [markdown] role="fragment"
r"""
**3.** The new residual, $\mathbf{r} - \hat\gamma\,\mathbf{z}_j$, is orthogonal to $\mathbf{z}_j$. By Pythagoras,

$$
\|\mathbf{r}\|^2 = \|\mathbf{r} - \hat\gamma\,\mathbf{z}_j\|^2 + \hat\gamma^2\|\mathbf{z}_j\|^2
$$
--- ja ---
**3.** 新しい残差 $\mathbf{r} - \hat\gamma\,\mathbf{z}_j$ は $\mathbf{z}_j$ と直交するので、三平方の定理より

[same]
"""

# %% [markdown] role="fragment"
r"""
**4.** The last term is the fall in RSS. **Add the candidate for which it is largest.**

$$
\hat\gamma^2\|\mathbf{z}_j\|^2 = (\mathbf{z}_j^T\mathbf{r})^2 \,/\, \|\mathbf{z}_j\|^2
$$
--- ja ---
**4.** 最後の項が RSS の減少量です。**これが最大の候補を加えます**。

[same]
"""

# %% [markdown] minutes=2.5
r"""
- **Do:** read out each reason. At step 3, point at the old RSS on the left and the new RSS next to it.
- **Say:** once we have z, a candidate costs two inner products. Comparing needs no refit, although adding the winner does change the old slopes.
- **If asked** about the next step, or the whole cost: it is of the order of one full fit ([B5](#B5)).
--- ja ---
- **進行**：理由を 1 段ずつ読み上げます。3 段目では、左辺がもとの RSS、右辺の第 1 項が新しい RSS であることを指します。
- **話すこと**：z さえあれば、候補 1 つにつき内積 2 回で済みます。比べるのに当てはめ直しは要りません。ただし、加えたあとは、もとの変数の係数も変わります。
- **想定質問**：次のステップの更新や、全体の計算量は？ → フルモデルを 1 回当てはめるのと同じオーダーです（[B5](#B5)）。
"""

# %% [markdown] role="slide" only=90
r"""
### Exercise 3.9 on the map

x4 is in the model, and RSS is 883.9{#x4}. We score the three candidates.

| Candidate | $\mathbf{z}_j^T\mathbf{r}$ | $\lVert\mathbf{z}_j\rVert^2$ | Fall in RSS | New RSS |
|---|---|---|---|---|
| x1 | 561.9{#product_x1} | 390.2{#length_x1} | **809.1{#fall_x1}** | 74.8{#new_x1} |
| x2 | 48.2{#product_x2} | 155.0{#length_x2} | 15.0{#fall_x2} | 868.9{#new_x2} |
| x3 | −590.2{#product_x3} | 491.9{#length_x3} | 708.1{#fall_x3} | 175.7{#new_x3} |

The last column has the numbers of the three boxes, and we fitted none of them.
--- ja ---
### 演習問題 3.9 をセメントのデータで確かめる

x4 がモデルに入っていて、RSS は 883.9{#x4} です。3 つの候補を評価します。

| 候補 | $\mathbf{z}_j^T\mathbf{r}$ | $\lVert\mathbf{z}_j\rVert^2$ | RSS の減少量 | 新しい RSS |
|---|---|---|---|---|
| x1 | 561.9{#product_x1} | 390.2{#length_x1} | **809.1{#fall_x1}** | 74.8{#new_x1} |
| x2 | 48.2{#product_x2} | 155.0{#length_x2} | 15.0{#fall_x2} | 868.9{#new_x2} |
| x3 | −590.2{#product_x3} | 491.9{#length_x3} | 708.1{#fall_x3} | 175.7{#new_x3} |

右端の列は、図の 3 つの箱の値と一致します。当てはめ直しは 1 回もしていません。
"""

# %% claims=true
Q, _ = np.linalg.qr(textbook.with_ones(cement[["x4"]]))
r = heat - Q @ (Q.T @ heat)
quoted(x4=r @ r)
for name in ["x1", "x2", "x3"]:
    z = cement[name] - Q @ (Q.T @ cement[name])
    row = dict(product=z @ r, length=z @ z, fall=(z @ r) ** 2 / (z @ z), new=pairs[name, "x4"])
    quoted(**{f"{column}_{name}": value for column, value in row.items()})
    assert np.isclose(r @ r - row["fall"], row["new"])
assert round(cement.x2.corr(cement.x4), 2) == -0.97

# %% [markdown] minutes=2
r"""
- **Do:** work the first row aloud: square the first number, and divide by the second.
- **Say:** alone, x2 was nearly as good as x4. Now it brings almost nothing. Its correlation with x4 is minus 0.97, and what is left of it hardly correlates with the residual.
--- ja ---
- **進行**：1 行目を声に出して計算します。最初の数を 2 乗し、次の数で割ります。
- **話すこと**：x2 は、単独なら x4 とほぼ互角でした。ところが x4 との相関がマイナス 0.97 で、残った成分も残差とほとんど相関しないので、今は RSS をほぼ減らせません。
"""

# %% [markdown] role="slide" only=90
r"""
### Forward stepwise on Hitters

> **Predict.** Each bar is the fall in RSS from adding an input. `CRBI` enters first. What comes second: another career total (C…), or a figure for one season?
--- ja ---
### Hitters での変数増加法

> **予想してみましょう。** 棒は、各変数を加えたときの RSS の減少量です。最初は `CRBI` が入ります。2 番目は、別の通算成績（C で始まる変数）と、単年の成績のどちらでしょうか。
"""

# %% figure=true
watch_forward(*load_hitters())

# %% [markdown] minutes=2.5
r"""
- **Say:** these are the baseball salaries. The tallest bar has height 1, and a black square will mark an input that is in.
- **Do:** take a vote, and set $k$ to 1. Then go on to about 6.
--- ja ---
- **話すこと**：野球選手の年俸のデータです。最も高い棒を 1 としています。選択済みの変数には、黒い四角が付きます。
- **進行**：挙手で予想を聞いてから、$k$ を 1 にします。そのあと 6 くらいまで進めます。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

`Hits`, for one season. The career totals are near copies of `CRBI` (`CRuns` has a correlation of 0.95{#overlap} with it), and their new parts explain little of the residual.

![Once CRBI is in, the bars of the career totals collapse, and Hits has the tallest.](show_watch_forward.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

単年の安打数 `Hits` です。通算成績はどれも `CRBI` とよく似ていて（`CRuns` との相関は 0.95{#overlap}）、新しい成分は残差をあまり説明しません。

![CRBI が入ると通算成績の棒は低くなり、Hits の棒が最も高くなります。](show_watch_forward.key_frames[0])

</details>
"""

# %% claims=true
quoted(overlap=players.CRBI.corr(players.CRuns))
assert set(forward_stepwise(players, salary).variables(2)) == {"CRBI", "Hits"}

# %% [markdown] minutes=0.5
r"""
- **Say:** this is the formula at work. What counts is z, the new part of an input.
--- ja ---
- **話すこと**：さきほどの式のとおりです。大事なのは変数そのものではなく、その新しい成分 z です。
"""

# %% [markdown] role="slide" only=90
r"""
### Be the search

> **Predict.** We predict the card balances of 400{#holders} simulated customers, and add the input with the tallest bar, four times. How many of the best four do we find?
--- ja ---
### 自分で探索する

> **予想してみましょう。** 顧客 400{#holders} 人（人工データ）のカード残高を予測します。棒が最も高い変数を 1 つずつ 4 個まで加えると、最良の 4 変数のうち何個が入るでしょうか。
"""

# %% figure=true
be_the_search(*load_credit())

# %% [markdown] minutes=4.5
r"""
- **Do:** let the room name the tallest bar each time: `Rating`, `Income`, `StudentYes`, `Limit`. Then ask for a swap that does better. Tick `Cards`, and untick `Rating`.
- **Say:** the line at the top tells us how far we are from the best subset of our size.
--- ja ---
- **進行**：毎回、最も高い棒を会場に答えてもらいます（`Rating`、`Income`、`StudentYes`、`Limit` の順）。次に、もっと良くなる入れ替えを尋ねます。`Cards` を加えて、`Rating` を外します。
- **話すこと**：図の上の行は、同じサイズの最良の部分集合との差です。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

Three. `Rating` was right at first. At size 4, `Limit` with `Cards` does better, but the search **cannot take `Rating` back**. Its RSS ends 3.0%{#credit} above the best.

![After four steps, the RSS of forward stepwise is above the best of its size.](show_be_the_search.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

3 個です。最初は `Rating` で正解でした。サイズ 4 では `Limit` と `Cards` の組のほうが良いのですが、`Rating` を**外せません**。RSS は最良を 3.0%{#credit} 上回ります。

![4 変数を加えた時点で、変数増加法の RSS は同じサイズの最良を上回ります。](show_be_the_search.key_frames[0])

</details>
"""

# %% claims=true
credit, balance = load_credit()
greedy, best = forward_stepwise(credit, balance), best_subset(credit, balance)
quoted(holders=len(credit), credit=greedy.rss[4] / best.rss[4] - 1)
assert set(greedy.variables(4)) ^ set(best.variables(4)) == {"Rating", "Cards"}
assert best.variables(1) == ["Rating"] and credit.Rating.corr(credit.Limit) > 0.99

# %% [markdown] minutes=0.5
r"""
- **Say:** Limit is almost a copy of Rating. It is the story of x2 and x4 again.
--- ja ---
- **話すこと**：Limit は、Rating のほぼ複製です。セメントの x2 と x4 と同じことが起きています。
"""

# %% [markdown] role="slide"
r"""
### Forward stepwise, in short

- **Algorithm.** Start with the intercept alone. Add the input that lowers RSS most, refit every coefficient, and repeat.
- **Merits.** It scores only $1 + p(p + 1)/2$ subsets, and it can start even when $p > N$.
- **Drawbacks.** It is **greedy**: it never takes a choice back, so it can miss the best subset.
--- ja ---
### 変数増加法（前向き漸次的選択）のまとめ

- **アルゴリズム**：切片だけのモデルから始めます。RSS を最も減らす変数を 1 つ加え、すべての係数を当てはめ直すことを繰り返します。
- **長所**：評価する部分集合は $1 + p(p + 1)/2$ 個だけです。$p > N$ でも使えます。
- **短所**：選択を取り消さない**貪欲法**なので、最良の部分集合を逃すことがあります。
"""

# %% [markdown] minutes=0.75
r"""
- **Say:** with 40 inputs, that is 821 subsets, in place of a million million.
- **If asked** about the book's "lower variance": a smaller search has fewer chances to fit the noise. That is a tendency, and not a theorem.
--- ja ---
- **話すこと**：変数が 40 個なら、約 1 兆個の代わりに 821 個で済みます。
- **想定質問**：原著の「バリアンスが小さい」とは？ → 探索の範囲が狭いと、ノイズに合わせてしまう機会も減ります。ただし傾向であって、定理ではありません。
"""

# %% [markdown] role="slide"
r"""
## 3.3.2 Backward-stepwise selection

Now start at the right, with every input, and **drop** one at a time. This search finds the best pair, and then misses the best single input.
--- ja ---
## 3.3.2 変数減少法（Backward-Stepwise Selection）

今度は右端の、全変数を使う**フルモデル**から出発し、変数を 1 つずつ**除きます**。2 変数の最良には着きますが、1 変数の最良を逃します。
"""

# %% figure=true
search_map(*load_cement(), "backward").shortened([{"k": 0}])

# %% [markdown] minutes=1.25
r"""
- **Do:** lower $k$ from 4 to 1, a step at a time.
- **Say:** x3 goes first, and costs almost nothing. Then x4 goes, and it can never return. So on these data all three searches differ.
--- ja ---
- **進行**：$k$ を 4 から 1 まで、1 つずつ下げます。
- **話すこと**：最初に x3 が外れ、RSS はほとんど増えません。次に x4 が外れ、二度と戻れません。このデータでは、3 つの探索の結果がすべて違います。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.10: find the input to drop without refitting

**The exercise.** We have fitted a model, and have its usual regression table. Dropping which input raises RSS least?

The table has each slope $\hat\beta_j$, its standard error, and their ratio, the **Z-score** $Z_j$. Software calls it the t value.

**Our plan.** Take $\mathbf{x}_j$ out, and put it back by Exercise 3.9. Its new part, $\mathbf{z}_j$, is now its residual on *all the other* columns.
--- ja ---
### 演習問題 3.10：当てはめ直さずに、除く変数を見つける

**問題**：当てはめたモデルの、通常の回帰の結果表が手元にあります。除いたときに RSS の増加が最も小さいのは、どの変数でしょうか。

表には、係数 $\hat\beta_j$、その標準誤差、両者の比である **Z スコア** $Z_j$ が載っています。統計ソフトでいう t 値です。

**方針**：$\mathbf{x}_j$ をいったん除き、演習問題 3.9 の方法で戻します。新しい成分 $\mathbf{z}_j$ は、$\mathbf{x}_j$ を**ほかのすべての列**に回帰した残差です。
"""

# %% [markdown] minutes=1.25
r"""
- **Say:** on the map, dropping an input and adding it back are the same line, walked in opposite directions. Note that the capital Z, a score, is not the small z, a vector.
--- ja ---
- **話すこと**：さきほどの図でいえば、変数を除くのも戻すのも、同じ線を逆向きにたどるだけです。なお、大文字の Z スコアと、小文字のベクトル z は別物です。
"""

# %% [markdown] role="slide"
r"""
### Exercise 3.10: the solution
--- ja ---
### 演習問題 3.10：解答
"""

# %% [markdown] role="fragment"
r"""
**1.** Dropping $\mathbf{x}_j$ costs exactly what adding it back would gain.

$$
\Delta\mathrm{RSS} = \hat\gamma^2\,\|\mathbf{z}_j\|^2
$$
--- ja ---
**1.** $\mathbf{x}_j$ を除いたときの RSS の増加量は、戻したときの減少量と同じです。

[same]
"""

# %% [markdown] role="fragment"
r"""
**2.** In the fit, $\mathbf{x}_j$ appears only inside $\hat\gamma\,\mathbf{z}_j$. So $\hat\gamma$ is its slope in the table.

$$
\Delta\mathrm{RSS} = \hat\beta_j^2\,\|\mathbf{z}_j\|^2
$$
--- ja ---
**2.** 当てはめ値のうち $\mathbf{x}_j$ を含むのは $\hat\gamma\,\mathbf{z}_j$ だけなので、$\hat\gamma$ は表の係数そのものです。

[same]
"""

# %% [markdown] role="fragment"
r"""
**3.** By (3.29), its standard error is $\hat\sigma / \|\mathbf{z}_j\|$, where $\hat\sigma^2$ estimates the noise variance.

$$
Z_j = \hat\beta_j\,\|\mathbf{z}_j\| \,/\, \hat\sigma
$$
--- ja ---
**3.** 式 (3.29) より、標準誤差は $\hat\sigma / \|\mathbf{z}_j\|$ です（$\hat\sigma^2$ はノイズの分散の推定値）。

[same]
"""

# %% [markdown] role="fragment"
r"""
**4.** All the inputs share one $\hat\sigma^2$. **So drop the input with the smallest** $|Z_j|$.

$$
\Delta\mathrm{RSS} = \hat\sigma^2 Z_j^2
$$
--- ja ---
**4.** $\hat\sigma^2$ はどの変数にも共通です。よって、$|Z_j|$ が**最小の変数を除きます**。

[same]
"""

# %% [markdown] minutes=2.5
r"""
- **Do:** read out each reason. For step 4, square step 3 and compare it with step 2.
- **Say:** check it on the cements. x3 has a Z-score of 0.135{#z_x3}, and the estimated noise variance is 5.98{#sigma2}. That gives 0.11{#cost}, which is the first step on the map, from 47.86{#all_four} to 47.97{#without_x3}.
- **If asked** where steps 2 and 3 come from: [B6](#B6).
--- ja ---
- **進行**：理由を 1 段ずつ読み上げます。4 段目は、3 段目を 2 乗して 2 段目と比べます。
- **話すこと**：セメントで確かめます。x3 の Z スコアは 0.135{#z_x3}、ノイズの分散の推定値は 5.98{#sigma2} なので、増加量は 0.11{#cost} です。さきほどの図の最初の 1 歩、47.86{#all_four} から 47.97{#without_x3} と一致します。
- **想定質問**：2 段目と 3 段目は、なぜ成り立つのですか。→ [B6](#B6)
"""

# %% claims=true
full = least_squares(cement, heat)
quoted(z_x3=full.summary().z["x3"], sigma2=full.rss / (13 - 5))
without_x3 = subsets_by_rss(cement, heat, 3)["x1", "x2", "x4"]
quoted(all_four=full.rss, without_x3=without_x3, cost=without_x3 - full.rss)
quoted(cost=full.summary().z["x3"] ** 2 * full.rss / (13 - 5))

# %% [markdown] role="slide" only=90
r"""
### Backward stepwise on Hitters

> **Predict.** The shortest bar leaves, and we refit. Which input is left at the end: `PutOuts`, `Walks`, or one of the career totals (C…)?
--- ja ---
### Hitters での変数減少法

> **予想してみましょう。** 棒が最も低い変数を除いては、当てはめ直します。最後に残るのは、`PutOuts`、`Walks`、通算成績（C で始まる変数）のどれでしょうか。
"""

# %% figure=true
watch_backward(*load_hitters())

# %% [markdown] minutes=2.5
r"""
- **Do:** take a vote, and lower $k$ to 1.
- **Say:** PutOuts has the tallest bar now. Watch the career totals as their near copies leave.
--- ja ---
- **進行**：挙手で予想を聞いてから、$k$ を 1 まで下げます。
- **話すこと**：今は PutOuts の棒が最も高くなっています。よく似た変数が抜けていくとき、通算成績の棒がどうなるかを見てください。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

A career total, `CRuns`. Its Z-score climbs from 1.9{#z_first} to 11.0{#z_last} as its near copies leave. **Compute the Z-scores again after every drop.**

![Only CRuns is left, with a far larger Z-score than it had in the full model.](show_watch_backward.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

通算得点の `CRuns` です。よく似た変数が抜けるにつれ、Z スコアは 1.9{#z_first} から 11.0{#z_last} に上がります。**Z スコアは、1 つ除くたびに計算し直します**。

![CRuns だけが残り、その Z スコアはフルモデルのときよりずっと大きくなっています。](show_watch_backward.key_frames[0])

</details>
"""

# %% claims=true
first = least_squares(players, salary).summary().z.drop("Intercept")
quoted(
    z_first=first["CRuns"], z_last=least_squares(players[["CRuns"]], salary).summary().z["CRuns"]
)
assert backward_stepwise(players, salary).variables(1) == ["CRuns"]
assert first.abs().idxmax() == "PutOuts"

# %% [markdown] minutes=0.5
r"""
- **Say:** a small Z-score means "not needed while the others are here". It does not mean "unrelated".
--- ja ---
- **話すこと**：Z スコアが小さいのは「ほかの変数があれば要らない」という意味です。「無関係」という意味ではありません。
"""

# %% [markdown] role="slide"
r"""
### Backward stepwise, in short

- **Algorithm.** Start with every input. Drop the one with the smallest $|Z|$, refit, and repeat.
- **Merits.** It is as cheap as forward stepwise, and it can keep inputs that help only together.
- **Drawbacks.** It is greedy too, and it needs $N > p$.
--- ja ---
### 変数減少法（後向き漸次的選択）のまとめ

- **アルゴリズム**：フルモデルから始めます。$|Z|$ が最小の変数を 1 つ除き、当てはめ直すことを繰り返します。
- **長所**：計算量は変数増加法と同程度です。組になって初めて役立つ変数も残せます。
- **短所**：やはり貪欲法です。また、$N > p$ でなければ使えません。
"""

# %% [markdown] role="fragment"
r"""
**Why** $N > p$? Otherwise, even after a drop, there are at least as many coefficients as rows. Typically every candidate then has RSS = 0, and we cannot choose.
--- ja ---
**なぜ** $N > p$ **か**：そうでないと、1 つ除いても係数が $N$ 個以上あります。ふつうはどの候補も RSS = 0 になり、選びようがありません。
"""

# %% [markdown] minutes=1.25
r"""
- **Say:** think of revenue and costs. Each alone may say little about profit, but together they give it exactly. The forward search can overlook such a pair.
- **If asked** whether we may drop several at once: no, because each drop changes the other Z-scores.
- **If asked** about $N = p + 1$: there is no $\hat\sigma$ then, so the first step compares RSS directly.
- **If asked** about moving both ways, AIC or factors: [B7](#B7).
--- ja ---
- **話すこと**：たとえば売上と費用です。片方だけでは利益がよく分からなくても、両方あれば正確に決まります。変数増加法は、こういう組を見落とすことがあります。
- **想定質問**：いくつかまとめて除けますか。→ いいえ。1 つ除くと、ほかの Z スコアが変わります。
- **想定質問**：$N = p + 1$ では？ → $\hat\sigma$ が求まらないので、最初の 1 歩は RSS を直接比べます。
- **想定質問**：変数増減法、AIC、カテゴリ変数の扱いは？ → [B7](#B7)
"""

# %% [markdown] role="slide"
r"""
## 3.3.3 Forward-stagewise regression (p. 60)

- **Algorithm.** Centre the inputs, and start with the intercept $\bar y$ and every slope at 0. Take the input that is most correlated with the residual. Regress the residual on that input alone, and add the result to **that one slope**. Repeat.
- **Merits.** Its steps are cheap. Stopped early, it leaves many slopes at or near 0, which can lower the variance.
- **Drawbacks.** It may need far more than $p$ steps to come near least squares.
--- ja ---
## 3.3.3 前向き段階的回帰（Forward-Stagewise、p. 60）

- **アルゴリズム**：変数を中心化し、切片は $\bar y$、ほかの係数は 0 から始めます。残差との相関が最も強い変数に残差を単回帰し、その傾きを**その係数だけ**に足すことを繰り返します。
- **長所**：1 ステップの計算が軽く済みます。途中で止めれば多くの係数が 0 の近くにとどまり、バリアンスを抑えられることがあります。
- **短所**：最小二乗解に近づくまでに、$p$ よりはるかに多くのステップがかかることがあります。
"""

# %% [markdown] minutes=1.25
r"""
- **Say:** the two names are easy to confuse. Step-wise refits every coefficient. Stage-wise moves just one, so the same input may be chosen again and again.
- **If asked** why the book recommends it for very many inputs: slow fitting can hold the variance down, though not always ([B9](#B9)). With tiny steps it comes close to the lasso (section 3.8.1).
--- ja ---
- **話すこと**：英語の名前が紛らわしいので、注意してください。stepwise は、すべての係数を当てはめ直します。stagewise は 1 つしか動かさないので、同じ変数が何度も選ばれます。
- **想定質問**：なぜ高次元で有利なのですか。→ 少しずつ当てはめると、バリアンスを抑えられることがあるからです（[B9](#B9)）。歩幅をごく小さくすると、lasso に近くなります（3.8.1 項）。
"""

# %% [markdown] role="slide"
r"""
### Stagewise zigzags

Two inputs have correlation 0.9, and each grey ellipse joins slopes with equal RSS. Stepwise reaches the star in two steps. Stagewise moves **one slope at a time**.
--- ja ---
### 前向き段階的回帰はジグザグに進む

2 つの変数の相関は 0.9 で、灰色の楕円は RSS の等高線です。変数増加法なら、2 ステップで星印に着きます。前向き段階的回帰は、**係数を 1 つずつ**動かします。
"""

# %% figure=true
zigzag(correlation=0.9, beta_hat=(1, 0.8))

# %% [markdown] minutes=1
r"""
- **Do:** press Play, and speak while it runs.
- **Say:** the first input takes the credit for both. Then every step follows an axis, while the valley runs at a slant. Why would anyone want so slow a method?
- **If asked** whether it arrives: in the limit, if the columns are linearly independent ([B9](#B9)).
--- ja ---
- **進行**：再生ボタンを押し、動いている間に話します。
- **話すこと**：最初の変数が、2 つ分の効果をまとめて引き受けます。谷は斜めに延びているのに、軸に沿ってしか進めません。こんなに遅い手法に、何の得があるのでしょうか。
- **想定質問**：最小二乗解に収束しますか。→ 列が線形独立なら収束します（[B9](#B9)）。
"""

# %% [markdown] role="slide"
r"""
### Our version of Figure 3.6: slow can be good

We simulate 300 rows of 31 inputs, with correlations of 0.85 and ten slopes that are not zero. Here, stagewise **stopped early** comes closest to the true slopes.
--- ja ---
### 図 3.6 の追試：遅さが役に立つこともある

人工データで比べます。観測数は 300、説明変数は 31 個（互いの相関は 0.85）で、真の係数が 0 でないのは 10 個です。この設定で真の係数に最も近づくのは、**途中で止めた**前向き段階的回帰です。
"""

# %% figure=true
figure_3_6()

# %% [markdown] role="skip"
r"""
Each curve is the mean over 50 data sets, which share one draw of the true slopes. The printed Figure 3.6 has another shape: see [B8](#B8).
--- ja ---
どの曲線も、真の係数が共通な 50 組のデータでの平均です。原著の図 3.6 とは形が違います（[B8](#B8)）。
"""

# %% claims=true
whole, _ = errors_of_figure_3_6()
lowest = whole.min(axis=1)
assert lowest[3] < 0.85 * lowest[:3].min() and np.ptp(lowest[:3]) < 0.1 * lowest[0]
assert (whole[:, -1] > 1.3 * lowest).all()

# %% [markdown] minutes=2
r"""
- **Say:** the height is the squared distance from the true slopes, averaged over 50 data sets. For stagewise, the size counts the slopes that are not zero. The three searches are alike, as in the book. But in the book stagewise only catches up, and no curve turns up again. I have a slide on that for the questions.
- **If asked** why the book's figure differs: its shape resembles that of the squared bias alone ([B8](#B8)).
- **If asked** whether stagewise always wins: no ([B9](#B9)).
--- ja ---
- **話すこと**：縦軸は、真の係数からの距離の 2 乗を、50 組のデータで平均したものです。前向き段階的回帰のサイズは、0 でない係数の個数です。ほかの 3 つがほぼ同じなのは、原著のとおりです。ただし原著では、前向き段階的回帰は遅れて追いつくだけで、曲線が途中から上がることもありません。この違いは、質疑用のスライドにまとめてあります。
- **想定質問**：なぜ原著の図と違うのですか。→ 原著の図は、バイアスの 2 乗だけを描いた形に似ています（[B8](#B8)）。
- **想定質問**：前向き段階的回帰がいつも勝つのですか。→ いいえ（[B9](#B9)）。
"""

# %% [markdown] role="slide"
r"""
## 3.3.4 The prostate example: how many inputs? (p. 61)

RSS always prefers the largest model. So we estimate the test error by **cross-validation** (CV):

1. Divide the 67 training rows into ten **folds**.
2. Hold out one fold. **Search and fit** on the other nine.
3. Measure the error of each size $k$ on the fold that was held out.
4. Do this round for each fold, and average the ten errors.
--- ja ---
## 3.3.4 前立腺がんの例：変数をいくつ残すか（p. 61）

RSS で選ぶと、必ず最大のモデルになります。そこで、**交差検証**（cross-validation）でテスト誤差を見積もります。

1. 訓練データ 67 行を、10 個の**フォールド**に分けます。
2. 1 つを取り置き、残りの 9 つで**変数を選んで当てはめます**。
3. 取り置いたフォールドで、サイズ $k$ ごとの誤差を測ります。
4. これをすべてのフォールドで行い、10 個の誤差を平均します。
"""

# %% [markdown] minutes=1
r"""
- **Say:** these are the patients of Figure 3.5. Notice that step 2 repeats the search in every round. We will soon see why.
--- ja ---
- **話すこと**：図 3.5 と同じ患者のデータです。手順 2 で、毎回変数を選び直していることに注意してください。理由は、このあとお見せします。
"""

# %% [markdown] role="slide" only=90
r"""
### Cross-validation on the map

For the 13 cements, each row is a fold of its own. The boxes now show this **leave-one-out** error, and the full model no longer wins.
--- ja ---
### セメントのデータで交差検証する

セメントは 13 行なので、1 行ずつをフォールドにします。箱の数字は、この **1 個抜き交差検証**の誤差です。フルモデルは、もう最良ではありません。
"""

# %% figure=true
search_map(*load_cement(), "best", score="leave-one-out").shortened([{"k": 4}])

# %% claims=true
rows = np.arange(len(heat))
fixed = textbook.cross_validate(lambda X, y: [[0, 1, 3], [0, 1, 2, 3]], cement, heat, rows)
searched = textbook.cross_validate(textbook.best_subset, cement, heat, rows)
quoted(loo_three=fixed[0].mean(), loo_four=fixed[1].mean(), loo_searched=searched[3].mean())

# %% [markdown] minutes=2.5
r"""
- **Do:** raise $k$ to 4, and point at the last two chosen boxes.
- **Say:** three inputs have an error of 6.6{#loo_three}, and all four have 8.5{#loo_four}. But picking the lowest box is a search too, and it has seen every row. To score best subset honestly, we repeat its search by RSS in every round. Size 3 then scores 7.8{#loo_searched}.
--- ja ---
- **進行**：$k$ を 4 まで上げ、最後に選ばれた 2 つの箱を指します。
- **話すこと**：誤差は、3 変数で 6.6{#loo_three}、4 変数で 8.5{#loo_four} です。ただし、最小の箱を選ぶことも探索で、すべての行を見てしまっています。最良部分集合選択を正しく評価するには、RSS による探索を毎回やり直します。すると、サイズ 3 の誤差は 7.8{#loo_searched} になります。
"""

# %% [markdown] role="slide"
r"""
### Figure 3.7: the one-standard-error rule

The CV error is only an estimate, and the band shows its standard error. Take the **smallest** model within one standard error of the minimum: here, $k = 2{#k_rule}$.
--- ja ---
### 図 3.7：1 標準誤差ルール

交差検証誤差は推定値なので、ばらつきます。帯はその標準誤差です。最小値から 1 標準誤差以内で、**変数が最も少ない**モデルを選びます。ここでは $k = 2{#k_rule}$ です。
"""

# %% figure=true
one_standard_error(*load_prostate("train"))

# %% [markdown] role="skip"
r"""
We then search all 67 training rows for the best two inputs. They are `lcavol` and `lweight`, as in the book.
--- ja ---
そのあと、訓練データ 67 行すべてで最良の 2 変数を探します。結果は、原著と同じ `lcavol` と `lweight` です。
"""

# %% claims=true
X, y = load_prostate("train")
cv = cross_validate(best_subset, X, y, folds=10, seed=0)
quoted(k_rule=cv.one_se)
assert cv.best == 7 and best_subset(X, y).variables(2) == ["lcavol", "lweight"]

# %% [markdown] minutes=1.25
r"""
- **Say:** this is the panel for best subset, with our own folds. We take the first point under the dashed line. Searching all 67 rows then gives lcavol and lweight, as in the book.
- **If asked** why one standard error, or how firm the choice is: it is a convention ([B10](#B10)).
--- ja ---
- **話すこと**：図 3.7 の最良部分集合選択のパネルを、手元の分け方で描いたものです。破線を初めて下回る点を選びます。そのあと 67 行すべてで探索すると、原著と同じ lcavol と lweight になります。
- **想定質問**：なぜ 1 標準誤差なのですか。分け方で変わりませんか。→ 慣習です。分け方でも変わります（[B10](#B10)）。
"""

# %% [markdown] role="slide" only=90
r"""
### How firm is the choice?

> **Predict.** We shuffle the same rows into new folds, 50 times. How often does the rule choose $k = 2$: nearly always, two times in three, or one time in three?
--- ja ---
### この選択は、どのくらい確かか

> **予想してみましょう。** 同じデータを、フォールドに 50 回分け直します。$k = 2$ が選ばれるのは、ほぼ毎回、3 回に 2 回、3 回に 1 回のどれでしょうか。
"""

# %% figure=true
reshuffle(*load_prostate("train"))

# %% [markdown] minutes=2.5
r"""
- **Do:** take a vote, and press Play.
- **Say:** the patients are the same every time. Only the folds change.
--- ja ---
- **進行**：挙手で予想を聞いてから、再生ボタンを押します。
- **話すこと**：患者は毎回同じです。変わるのは分け方だけです。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

About two times in three: 34{#rule_two} times in 50. So $k = 2$ is reasonable, but the data do not single it out.

![After fifty shuffles, the rule has chosen two inputs most often.](show_reshuffle.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

50 回中 34{#rule_two} 回で、およそ 3 回に 2 回です。$k = 2$ は妥当ですが、データから 1 つに決まるわけではありません。

![50 回分け直すと、2 変数が最も多く選ばれます。](show_reshuffle.key_frames[0])

</details>
"""

# %% [markdown] minutes=0.5
r"""
- **Say:** so fix the random seed beforehand. Never shuffle until you like the answer.
--- ja ---
- **話すこと**：乱数のシードは、先に決めておきます。好みの答えが出るまで分け直してはいけません。
"""

# %% [markdown] role="slide"
r"""
### Table 3.3: two inputs do about as well as eight

The test error is measured once, on 30 other patients.
--- ja ---
### 表 3.3：2 変数でも、8 変数と同程度に予測できる

テスト誤差は、別の患者 30 人で 1 回だけ測ります。
"""

# %% figure=true
table_3_3(["LS", "Best subset"])

# %% [markdown] role="skip"
r"""
A blank is an input left out. The two test errors differ so little that 30 patients cannot tell them apart.
--- ja ---
空欄は、使わなかった変数です。2 つのテスト誤差の差は小さく、30 人では優劣を決められません。
"""

# %% [markdown] minutes=1
r"""
- **If short of time:** drop this slide.
- **Say:** these are the first two columns of the book's table. A blank is an input left out. Look at the last two rows: the test errors differ so little that thirty patients cannot tell them apart.
- **If asked** about the other columns, or the lasso: [B11](#B11).
--- ja ---
- **時間がなければ**：このスライドは飛ばせます。
- **話すこと**：原著の表の、最初の 2 列です。空欄は、使わなかった変数です。下の 2 行を見てください。テスト誤差の差は小さく、30 人では優劣を決められません。
- **想定質問**：ほかの列は？ lasso ではだめなのですか。→ [B11](#B11)
"""

# %% [markdown] role="slide"
r"""
### Why search in every round? Try pure noise

We take 50 rows. The output and all $p$ inputs are independent noise, with variance 1. There is nothing to find, so **no model has an expected test error below 1**.

Forward stepwise picks five inputs. We cross-validate in two ways:

- **Search first**, on all 50 rows, and then cross-validate those five inputs.
- **Search in every round**, without the fold that is held out.
--- ja ---
### なぜ毎回選び直すのか：ノイズだけのデータで試す

データは 50 行で、目的変数も $p$ 個の説明変数も、互いに独立な分散 1 のノイズです。役に立つ変数はないので、**どんなモデルでも、テスト誤差の期待値は 1 以上**です。

変数増加法で 5 個の変数を選び、2 通りの方法で交差検証します。

- **先に選ぶ**：50 行すべてで選んでから、その 5 変数を交差検証します。
- **毎回選び直す**：取り置いたフォールドを使わずに、毎回選び直します。
"""

# %% [markdown] minutes=1
r"""
- **Say:** the first way sounds careful, since it does refit the slopes in every round. Let us see what it reports.
--- ja ---
- **話すこと**：1 つ目も、係数は毎回当てはめ直すので、問題なさそうに聞こえます。どんな値になるか見てみましょう。
"""

# %% [markdown] role="slide"
r"""
### What does cross-validation report?

> **Predict.** We raise the number of noise inputs, $p$, from 10 to 500. What will "search first" report: about 0.5, about 1, or about 2?
--- ja ---
### 交差検証の結果はどうなるか

> **予想してみましょう。** ノイズの変数の個数 $p$ を、10 から 500 に増やします。「先に選ぶ」の交差検証誤差は、0.5、1、2 のどれに近くなるでしょうか。
"""

# %% figure=true
pure_noise()

# %% [markdown] minutes=1.5
r"""
- **Do:** take a quick vote, and raise $p$ a step at a time.
- **Say:** each bar is the mean over 50 sets of noise. An honest estimate belongs to the right of the dashed line.
--- ja ---
- **進行**：挙手で手短に予想を聞いてから、$p$ を 1 段ずつ上げます。
- **話すこと**：棒は、50 組のノイズでの平均です。正しい見積もりなら、破線より右に来るはずです。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

An impossible **0.44{#cheat}**: we seem to explain more than half of pure noise. The held-out rows had helped to choose the inputs. Searching in every round reports 1.81{#honest}, and rightly warns us.

![With 500 noise inputs, searching first reports far less than 1, and searching in every round reports more than 1.](show_pure_noise.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

ありえないはずの **0.44{#cheat}** で、ノイズの半分以上を説明できたように見えます。取り置いた行を、変数選びに使ってしまったからです。毎回選び直せば 1.81{#honest} で、役に立たないことが分かります。

![ノイズの変数が 500 個のとき、先に選ぶと 1 を大きく下回り、毎回選び直すと 1 を上回ります。](show_pure_noise.key_frames[0])

</details>
"""

# %% claims=true
cheat, honest = cv_errors_on_noise(500)
quoted(cheat=cheat, honest=honest)

# %% [markdown] minutes=0.75
r"""
- **Say:** among 500 inputs, some fit these 50 rows by luck. The search finds them, and refitting their slopes cannot undo that.
- **If asked** about p-values after a search: they are fooled in the same way ([B12](#B12)).
--- ja ---
- **話すこと**：500 個もあれば、この 50 行にたまたま合う変数があります。探索はそれを見つけてしまい、係数を当てはめ直しても帳消しにはなりません。
- **想定質問**：変数を選んだあとの p 値は？ → 同じ理由で当てになりません（[B12](#B12)）。
"""

# %% [markdown] role="slide"
r"""
## The four methods

| Method | Merits | Drawbacks |
|---|---|---|
| Best subset | The smallest RSS at each size | Only for a few dozen inputs |
| Forward stepwise | Cheap, and works when $p > N$ | Never takes a choice back |
| Backward stepwise | Sees inputs that help only together | Greedy too, and needs $N > p$ |
| Forward stagewise | Can win with many correlated inputs, each with a modest effect | Slow, and tends to lose when a few inputs stand out clearly |

Of these four, start with forward stepwise. If prediction is the aim, and the data cannot show clearly which inputs matter, the lasso (section 3.4) often does better.
--- ja ---
## 4 つの手法のまとめ

| 手法 | 長所 | 短所 |
|---|---|---|
| 最良部分集合選択<br>best&nbsp;subset | 各サイズで RSS が最小 | 変数は数十個まで |
| 変数増加法<br>forward&nbsp;stepwise | 計算が軽く、$p > N$ でも使える | 選択を取り消せない |
| 変数減少法<br>backward&nbsp;stepwise | 組で役立つ変数も残せる | 貪欲法で、$N > p$ が必要 |
| 前向き段階的回帰<br>forward&nbsp;stagewise | 相関の強い多数の変数が少しずつ効くとき、勝つことがある | 遅く、少数の変数の効果が明確なときは負けやすい |

この 4 つなら、まず変数増加法を試しましょう。予測が目的で、どの変数が効いているかをデータから見分けにくいなら、lasso（3.4 節）のほうが良いこともよくあります。
"""

# %% [markdown] minutes=1.5
r"""
- **Say:** none of them promises the smallest test error, so compare them by cross-validation. The lasso is in the next section of the book.
- **If asked** for the evidence: [B9](#B9) for stagewise, and [B11](#B11) for the lasso.
--- ja ---
- **話すこと**：テスト誤差が最小になると保証できる手法はありません。交差検証で比べてください。lasso は、原著の次の節に出てきます。
- **想定質問**：根拠は？ → 前向き段階的回帰は [B9](#B9)、lasso は [B11](#B11) にあります。
"""

# %% [markdown] role="slide"
r"""
## The one thing to remember

> **The search is part of the fit.** Whatever looks at the output must be repeated in every round of cross-validation.

1. **Several outputs?** With the same inputs, and the same $\Sigma$ in every row, least squares fits each alone.
2. **Why fewer inputs?** Each input adds variance, so fewer can predict better.
3. **How many?** Cross-validate the whole search.
--- ja ---
## 1 つだけ覚えて帰るなら

> **変数の探索も、当てはめの一部です**。目的変数を使う処理はすべて、交差検証の中で毎回やり直します。

1. **複数の目的変数**：説明変数が同じで、$\Sigma$ がどの行でも同じなら、最小二乗法は別々の回帰に分かれます。
2. **変数を減らす理由**：変数はバリアンスを増やすので、少ないほうが予測が良いこともあります。
3. **残す個数**：変数の探索も含めて交差検証し、決めます。
"""

# %% [markdown] role="with" on_screen=true
r"""
Questions? There are [backup slides](#Backup-slides).
--- ja ---
ご質問をどうぞ（[予備スライド](#予備スライド)）。
"""

# %% [markdown] minutes=1
r"""
- **Say:** those are our three answers. If you keep only one thing, keep the first line. Thank you.
- **Do:** leave this slide up for questions. The next slide lists the backup slides.
--- ja ---
- **話すこと**：以上が 3 つの問いの答えです。1 つだけなら、最初の 1 行を覚えて帰ってください。ありがとうございました。
- **進行**：質疑の間は、このスライドを出しておきます。次のスライドが、予備スライドの一覧です。
"""

# %% [markdown] role="slide"
r"""
## Backup slides

| Outputs and searches | Judging the result |
|---|---|
| [B1. Exercise 3.11 by differentiation](#B1) | [B8. How our Figure 3.6 differs](#B8) |
| [B2. A covariance for each row](#B2) | [B9. When stagewise wins](#B9) |
| [B3. Unknown covariances, and sharing](#B3) | [B10. Why one standard error](#B10) |
| [B4. Branch and bound](#B4) | [B11. All of Table 3.3, and the lasso](#B11) |
| [B5. The cost of forward stepwise](#B5) | [B12. p-values after a search](#B12) |
| [B6. A slope and its standard error](#B6) | [B13. References](#B13) |
| [B7. Both ways, AIC and factors](#B7) | |
--- ja ---
## 予備スライド

| 目的変数と探索 | 結果の評価 |
|---|---|
| [B1. 演習問題 3.11 を微分で解く](#B1) | [B8. 図 3.6 と原著の違い](#B8) |
| [B2. 共分散行列が行ごとに違うとき](#B2) | [B9. 前向き段階的回帰が勝つ条件](#B9) |
| [B3. 未知の共分散と、情報の共有](#B3) | [B10. なぜ 1 標準誤差なのか](#B10) |
| [B4. 分枝限定法](#B4) | [B11. 表 3.3 の全体と lasso](#B11) |
| [B5. 変数増加法の計算量](#B5) | [B12. 変数を選んだあとの p 値](#B12) |
| [B6. 係数とその標準誤差](#B6) | [B13. 参考文献](#B13) |
| [B7. 変数増減法、AIC、カテゴリ変数](#B7) | |
"""

# %% [markdown] minutes=0
r"""
- **Do:** click a title. Backspace brings you back.
- **If asked** something else: [chapter 12](12_summary.ipynb) lists more questions, with where each is answered.
--- ja ---
- **進行**：題名をクリックします。Backspace キーで戻れます。
- **想定質問**：ほかの質問と、その答えがある場所は、[第 12 章](12_summary.ipynb)にまとめてあります。
"""

# %% [markdown] role="slide"
r"""
### B1. Exercise 3.11 by differentiation

**1.** The terms of (3.40) are the diagonal of one $N \times N$ matrix.

$$
\mathrm{RSS}(\mathbf{B}; \Sigma) = \operatorname{tr}\bigl[(\mathbf{Y} - \mathbf{X}\mathbf{B})\, \Sigma^{-1} (\mathbf{Y} - \mathbf{X}\mathbf{B})^T\bigr]
$$

**2.** This is a convex quadratic in $\mathbf{B}$, so it is smallest where its gradient is zero.

$$
-2\,\mathbf{X}^T(\mathbf{Y} - \mathbf{X}\mathbf{B})\,\Sigma^{-1} = \mathbf{0}
$$

**3.** Multiply by $\Sigma$ on the right. The usual normal equations remain.

$$
\mathbf{X}^T\mathbf{X}\mathbf{B} = \mathbf{X}^T\mathbf{Y}
$$
--- ja ---
### B1. 演習問題 3.11 を微分で解く

**1.** 式 (3.40) の各項は、ある $N \times N$ 行列の対角成分です。

[same]

**2.** これは $\mathbf{B}$ の凸な 2 次式なので、勾配が 0 の点で最小になります。

[same]

**3.** 右から $\Sigma$ を掛けると、通常の正規方程式が残ります。

[same]
"""

# %% [markdown] minutes=0
r"""
- **Say:** again the covariance stands on the right, where we can cancel it.
- **More:** [chapter 2](02_exercise_3_11.ipynb) derives the gradient.
--- ja ---
- **話すこと**：ここでも共分散行列は右側にあるので、消すことができます。
- **詳しくは**：勾配の導出は[第 2 章](02_exercise_3_11.ipynb)にあります。
"""

# %% [markdown] role="slide"
r"""
### B2. A covariance for each row

Let row $i$ have its own known covariance $\Sigma_i$. The gradient is zero when

$$
\sum_{i=1}^N x_i\,(y_i - \mathbf{B}^T x_i)^T\, \Sigma_i^{-1} = \mathbf{0} .
$$

We can no longer take $\Sigma_i^{-1}$ out of the sum. But these equations are still linear, so we solve them for all $(p + 1)K$ coefficients at once. This is **generalised least squares**.

Separate fits are still unbiased, but in general they have more variance.
--- ja ---
### B2. 共分散行列が行ごとに違うとき

第 $i$ 行の既知の共分散行列を $\Sigma_i$ とすると、勾配が 0 になる条件は次のとおりです。

[same]

$\Sigma_i^{-1}$ を和の外に出せません。それでも連立 1 次方程式なので、$(p + 1)K$ 個の係数をまとめて解けます。これが**一般化最小二乗法**です。

別々に当てはめても不偏ではありますが、一般に分散が大きくなります。
"""

# %% [markdown] minutes=0
r"""
- **Say:** think of rows that were measured with different instruments. The joint fit learns each combination of the outputs from the rows in which it is precise.
- **More:** [chapter 2](02_exercise_3_11.ipynb) measures the gain.
--- ja ---
- **話すこと**：行ごとに測定器が違う場合を考えてください。まとめて解けば、目的変数のどの組み合わせについても、精度の高い行を重視できます。
- **詳しくは**：どのくらい得をするかは、[第 2 章](02_exercise_3_11.ipynb)にあります。
"""

# %% [markdown] role="slide"
r"""
### B3. Unknown covariances, and sharing

- **One unknown** $\Sigma$. The fit does not need it. A test that involves two outputs does, and we estimate it as $\hat{\mathbf{E}}^T\hat{\mathbf{E}} / (N - p - 1)$ from the residuals $\hat{\mathbf{E}}$.
- **An unknown** $\Sigma_i$ **for each row.** One row cannot estimate its own. We need an assumption, such as one covariance for each instrument.
- **Outputs can still help each other**, if they have different inputs, or if we shrink their coefficients together (section 3.7). Exercise 3.11 covers neither case.
--- ja ---
### B3. 未知の共分散と、情報の共有

- **共通の** $\Sigma$ **が未知**：当てはめには要りません。2 つの目的変数にまたがる検定には必要で、残差 $\hat{\mathbf{E}}$ から $\hat{\mathbf{E}}^T\hat{\mathbf{E}} / (N - p - 1)$ と推定します。
- **行ごとの** $\Sigma_i$ **が未知**：1 行だけでは推定できません。「測定器ごとに共通」のような仮定が必要です。
- **情報の共有が役立つ場合**：目的変数ごとに説明変数が違うときや、係数をまとめて縮小するとき（3.7 節）です。どちらも、演習問題 3.11 の範囲外です。
"""

# %% [markdown] minutes=0
r"""
- **Say:** the exercise shows that one criterion has the same minimum as another. It does not show that least squares cannot be beaten.
--- ja ---
- **話すこと**：演習問題で示したのは、2 つの規準の解が同じだということです。最小二乗法より良い方法がない、ということではありません。
"""

# %% [markdown] role="slide"
r"""
### B4. Branch and bound

Dropping inputs never lowers RSS. The yellow box already fits worse than the blue pair, so **none of its three pairs can win**. We need not fit them.
--- ja ---
### B4. 分枝限定法

変数を減らしても、RSS は下がりません。黄色の 3 変数の RSS は、すでに青の 2 変数より大きいので、**その 3 個から選ぶ 2 変数の組は、調べずに済みます**。
"""

# %% figure=true
marked_map(*load_cement(), chosen=[["x1", "x2"]], lit=[["x2", "x3", "x4"]])

# %% claims=true
assert subsets_by_rss(cement, heat, 3)["x2", "x3", "x4"] > pairs["x1", "x2"]

# %% [markdown] minutes=0
r"""
- **Say:** with 40 inputs, one such comparison can rule out millions of subsets, and the answer is still exact. The worst case remains exponential.
- **More:** [chapter 4](04_best_subset.ipynb).
--- ja ---
- **話すこと**：変数が 40 個あれば、こうした比較 1 回で何百万個もの部分集合を除外できることがあります。それでも答えは厳密です。ただし、最悪の場合の計算量は指数的なままです。
- **詳しくは**：[第 4 章](04_best_subset.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B5. The cost of forward stepwise

When $\mathbf{x}_j$ has won, $\mathbf{Q}$ gains the column $\mathbf{q} = \mathbf{z}_j / \|\mathbf{z}_j\|$.

The residual, and $\mathbf{z}_l$ for every other candidate, are already orthogonal to the old columns. So each loses only its part along $\mathbf{q}$:

$$
\mathbf{r} \leftarrow \mathbf{r} - \mathbf{q}\,(\mathbf{q}^T\mathbf{r}), \qquad \mathbf{z}_l \leftarrow \mathbf{z}_l - \mathbf{q}\,(\mathbf{q}^T\mathbf{z}_l)
$$

A step updates at most $p$ vectors of length $N$. So the whole path costs $O(Np^2)$, **the same order as one fit of the full model**.
--- ja ---
### B5. 変数増加法の計算量

$\mathbf{x}_j$ を加えると決まったら、$\mathbf{Q}$ に $\mathbf{q} = \mathbf{z}_j / \|\mathbf{z}_j\|$ を 1 列足します。

残差と、ほかの候補の $\mathbf{z}_l$ は、もとの列とはすでに直交しています。そのため、$\mathbf{q}$ 方向の成分を除くだけで済みます。

[same]

1 ステップで更新するのは、長さ $N$ のベクトル高々 $p$ 本です。パス全体でも $O(Np^2)$ で、**フルモデルを 1 回当てはめるのと同じオーダー**です。
"""

# %% [markdown] minutes=0
r"""
- **Say:** this is the Gram–Schmidt procedure, with the columns taken in the order in which they win. A candidate whose z is zero brings nothing new, and we skip it.
--- ja ---
- **話すこと**：選ばれた順に列を処理する、グラム＝シュミットの直交化です。z が 0 の候補は新しい成分をもたないので、飛ばします。
"""

# %% [markdown] role="slide"
r"""
### B6. A slope and its standard error

**1.** $\mathbf{z}_j$ is $\mathbf{x}_j$ minus a combination of the other columns. So the fit is $\hat\gamma\,\mathbf{x}_j$ plus a combination of the other columns, and $\hat\beta_j = \hat\gamma$.

**2.** Without $\mathbf{x}_j$, the residual is $\mathbf{r}$. It differs from $\mathbf{y}$ by a combination of those columns, which are orthogonal to $\mathbf{z}_j$.

$$
\hat\beta_j = \mathbf{z}_j^T\mathbf{r} \,/\, \|\mathbf{z}_j\|^2 = \mathbf{z}_j^T\mathbf{y} \,/\, \|\mathbf{z}_j\|^2 \tag{3.28}
$$

**3.** The entries of $\mathbf{y}$ are uncorrelated, and each has variance $\sigma^2$.

$$
\operatorname{Var}(\hat\beta_j) = \sigma^2\,\|\mathbf{z}_j\|^2 \,/\, \|\mathbf{z}_j\|^4 = \sigma^2 / \|\mathbf{z}_j\|^2 \tag{3.29}
$$
--- ja ---
### B6. 係数とその標準誤差

**1.** $\mathbf{z}_j$ は、$\mathbf{x}_j$ からほかの列の線形結合を引いたものです。よって当てはめ値は「$\hat\gamma\,\mathbf{x}_j$ ＋ ほかの列の線形結合」で、$\hat\beta_j = \hat\gamma$ です。

**2.** $\mathbf{x}_j$ を除いたモデルの残差 $\mathbf{r}$ と $\mathbf{y}$ の差は、ほかの列の線形結合なので、$\mathbf{z}_j$ と直交します。

[same]

**3.** $\mathbf{y}$ の成分は互いに無相関で、分散はどれも $\sigma^2$ です。

[same]
"""

# %% [markdown] minutes=0
r"""
- **Say:** an input with a near copy has a short z. It can then have a large slope and still cost nothing to drop. That is why we compare Z-scores, and not slopes.
--- ja ---
- **話すこと**：よく似た変数がほかにあると、z は短くなります。すると、係数が大きくても、除いて困らないことがあります。係数ではなく Z スコアを比べるのは、そのためです。
"""

# %% [markdown] role="slide"
r"""
### B7. Both ways, AIC and factors

R's `step` can try every addition *and* every deletion. RSS would always favour adding, so it scores a model with $d$ coefficients by

$$
\mathrm{AIC} = N \ln(\mathrm{RSS}/N) + 2d .
$$

- It takes the best move, and stops when no move lowers AIC. That may be only a local minimum.
- A **factor**, such as occupation, is coded as several dummy columns. They enter and leave together, and all count in $d$.
--- ja ---
### B7. 変数増減法、AIC、カテゴリ変数

**変数増減法**（ステップワイズ法、R の `step`）は、追加と削除の両方を試します。RSS では必ず追加が勝つので、係数が $d$ 個のモデルを次の値で評価します。

[same]

- AIC が最も下がる操作を選び、下がらなくなったら止まります。局所最適解で止まることもあります。
- 職種のような**カテゴリ変数**は、複数のダミー変数で表します。まとめて出し入れし、すべて $d$ に数えます。
"""

# %% [markdown] minutes=0
r"""
- **Say:** the first term comes from the likelihood of normal errors, and the second charges for each coefficient. Older programs use F-tests, which treat the best of many candidates as if it were the only one.
- **More:** [B12](#B12), and [chapter 6](06_backward_stepwise.ipynb).
--- ja ---
- **話すこと**：第 1 項は正規分布の尤度から来ていて、第 2 項は係数の個数への罰則です。古いソフトは F 検定を使いますが、多数の候補から選んだ最良のものを、唯一の候補のように検定してしまいます。
- **詳しくは**：[B12](#B12)、[第 6 章](06_backward_stepwise.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B8. How our Figure 3.6 differs

Our error is squared bias plus variance. **The bias part alone resembles the book's curves**, so that may be what was plotted. It does not explain the book's heights.
--- ja ---
### B8. 図 3.6 と原著の違い

誤差は、バイアスの 2 乗とバリアンスの和です。**バイアスの部分だけを描くと、原著に似た形になります**。原著はこれを描いたのかもしれません。ただし、縦軸の値までは説明できません。
"""

# %% figure=true
bias_in_figure_3_6()

# %% [markdown] minutes=0
r"""
- **Do:** switch between the whole error and the bias part.
- **Say:** at size 31 every method is least squares, and the caption's numbers give an expected error of 4.68{#09_exact_end}. The printed curves end near 0.66, so they cannot be that quantity. We do not know what the authors ran.
- **More:** [chapter 9](09_which_method.ipynb).
--- ja ---
- **進行**：誤差の全体と、バイアスの部分とを切り替えます。
- **話すこと**：サイズ 31 ではどの手法も最小二乗法になり、図の説明の設定から計算すると、誤差の期待値は 4.68{#09_exact_end} です。原著の曲線は 0.66 あたりで終わるので、同じ量ではありえません。著者が実際に何を計算したのかは分かりません。
- **詳しくは**：[第 9 章](09_which_method.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B9. When stagewise wins

- **In the limit** it is least squares, if the columns are linearly independent. Any gain comes from stopping early.
- **Correlation shortens its steps.** Stepwise divides by $\|\mathbf{z}_j\|^2$, and stagewise by the larger $\|\mathbf{x}_j\|^2$. So it shares the signal among similar inputs.
- **In our simulations** it could beat stepwise when many highly correlated inputs each had a modest effect, near the limit of what the data could detect. When the data showed clearly which few inputs mattered, stepwise usually won.
--- ja ---
### B9. 前向き段階的回帰が勝つ条件

- **極限**：列が線形独立なら、最小二乗解に収束します。得をするとすれば、途中で止めるからです。
- **相関と歩幅**：変数増加法は $\|\mathbf{z}_j\|^2$ で割りますが、前向き段階的回帰は、より大きい $\|\mathbf{x}_j\|^2$ で割ります。相関が強いと歩幅が縮み、似た変数どうしで効果を少しずつ分け合います。
- **実験の結果**：相関の強い多数の変数が、検出できるぎりぎりの大きさで少しずつ効いているときに、勝つことがありました。効いている少数の変数をはっきり見分けられるときは、たいてい変数増加法が勝ちました。
"""

# %% [markdown] minutes=0
r"""
- **Say:** that is what a few simulations showed, and it is no general rule. On your own data, compare the two by cross-validation.
- **More:** [chapter 7](07_forward_stagewise.ipynb) and [chapter 9](09_which_method.ipynb).
--- ja ---
- **話すこと**：いくつかの実験でそうだった、というだけで、一般的な法則ではありません。自分のデータでは、交差検証で比べてください。
- **詳しくは**：[第 7 章](07_forward_stagewise.ipynb)、[第 9 章](09_which_method.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B10. Why one standard error

- The standard error is the standard deviation of the ten folds' errors, divided by $\sqrt{10}$. It is only a rough guide, because the rounds share most of their rows.
- The rule is a **convention**: among models that we can hardly tell apart, take the simplest. It is not a test, and it does not promise a lower error.
- The choice depends on the folds. In 50 shuffles of the prostate data, the rule chose $k = 2$ only 34{#rule_two} times.
--- ja ---
### B10. なぜ 1 標準誤差なのか

- 標準誤差は、10 個のフォールドの誤差の標準偏差を $\sqrt{10}$ で割った値です。各回の訓練データは大部分が重なるので、おおまかな目安です。
- このルールは、「ほとんど差のないモデルの中では最も単純なものを選ぶ」という**慣習**です。検定ではなく、誤差が小さくなる保証もありません。
- 結果は分け方によって変わります。前立腺がんのデータを 50 回分け直すと、$k = 2$ になったのは 34{#rule_two} 回でした。
"""

# %% claims=true
quoted(rule_two=choices_of_the_rule(X, y).count(2))

# %% [markdown] minutes=0
r"""
- **Say:** different rounds may also pick different inputs. So cross-validation scores the procedure "take the best subset of this size", and not one list of inputs.
- **More:** [chapter 8](08_prostate_example.ipynb).
--- ja ---
- **話すこと**：選ばれる変数も、回ごとに違うことがあります。交差検証が評価しているのは特定の変数の組ではなく、「このサイズの最良の部分集合を選ぶ」という手順です。
- **詳しくは**：[第 8 章](08_prostate_example.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B11. All of Table 3.3, and the lasso

Thirty test rows are too few to rank these methods. In larger simulations, the lasso tends to beat best subset when the signal is weak, and to lose when it is strong.
--- ja ---
### B11. 表 3.3 の全体と lasso

テストデータが 30 行では、順位は決められません。大規模な実験では、lasso は信号が弱いと最良部分集合選択に勝ち、強いと負ける傾向があります。
"""

# %% figure=true
table_3_3(["LS", "Best subset", "Ridge", "Lasso", "PCR", "PLS"])

# %% [markdown] minutes=0
r"""
- **Say:** ridge and the lasso shrink the slopes. PCR and PLS regress on a few combinations of the inputs. They are sections 3.4 and 3.5. The simulations are by Hastie, Tibshirani and Tibshirani, in 2020.
- **More:** [chapter 11](11_shrinkage_preview.ipynb).
--- ja ---
- **話すこと**：リッジ回帰と lasso は、係数を縮小します。主成分回帰（PCR）と部分最小二乗法（PLS）は、変数の線形結合をいくつか作って回帰します。原著の 3.4 節と 3.5 節です。実験は、2020 年の Hastie、Tibshirani、Tibshirani によるものです。
- **詳しくは**：[第 11 章](11_shrinkage_preview.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B12. p-values after a search

A useless input, named in advance, is significant at the 5% level one time in twenty. But a search reports the **best** candidate. Among 20 independent useless inputs, the chance that at least one is significant is $1 - 0.95^{20}$, or **64%{#best_of_20}**.

The usual confidence intervals ignore the search too. So report:

- how you searched, and among how many inputs;
- an error from test rows, or from cross-validating the whole search;
- p-values only from rows that the search never saw.
--- ja ---
### B12. 変数を選んだあとの p 値

あらかじめ指定した役に立たない変数が、有意水準 5% で有意になるのは、20 回に 1 回です。しかし、探索は**最良の**候補を選びます。互いに独立な、役に立たない変数が 20 個あると、どれかが有意になる確率は $1 - 0.95^{20}$、つまり **64%{#best_of_20}** です。

通常の信頼区間も、探索を考慮していません。次のことを報告しましょう。

- 何個の候補から、どのように選んだか
- テストデータでの誤差か、探索も含めて交差検証した誤差
- p 値は、探索に使わなかったデータで計算したものだけ
"""

# %% claims=true
quoted(best_of_20=1 - 0.95**20)

# %% [markdown] minutes=0
r"""
- **Say:** it is the same fault as with the pure noise. The rows that chose an input cannot also be its judge.
- **If asked** about degrees of freedom: a search for $k$ inputs usually uses up more than $k$.
- **More:** [chapter 9](09_which_method.ipynb).
--- ja ---
- **話すこと**：ノイズの実験と同じ誤りです。変数を選ぶのに使ったデータで、その変数を評価することはできません。
- **想定質問**：自由度は $k$ ですか。→ 探索の分だけ、ふつうは $k$ より大きくなります。
- **詳しくは**：[第 9 章](09_which_method.ipynb)
"""

# %% [markdown] role="slide"
r"""
### B13. References

- Hastie, Tibshirani and Friedman (2009), *The Elements of Statistical Learning*, second edition. Section 7.10 explains cross-validation.
- Bishop (2006), *Pattern Recognition and Machine Learning*, section 1.1.
- Furnival and Wilson (1974), "Regressions by leaps and bounds", *Technometrics*.
- Hastie, Tibshirani and Tibshirani (2020), "Best subset, forward stepwise or lasso?", *Statistical Science*.
- Data: schools, Charnes et al. (1981); cement, Woods et al. (1932); prostate, Stamey et al. (1989); Hitters and Credit, the R package ISLR2.
--- ja ---
### B13. 参考文献

- Hastie, Tibshirani and Friedman (2009), *The Elements of Statistical Learning* 第 2 版（邦訳『統計的学習の基礎』）。交差検証は 7.10 節。
- Bishop (2006), *Pattern Recognition and Machine Learning* 1.1 節。
- Furnival and Wilson (1974), "Regressions by leaps and bounds", *Technometrics*.
- Hastie, Tibshirani and Tibshirani (2020), "Best subset, forward stepwise or lasso?", *Statistical Science*.
- データ：学校は Charnes ら (1981)、セメントは Woods ら (1932)、前立腺がんは Stamey ら (1989)、Hitters と Credit は R の ISLR2 パッケージ。
"""

# %% [markdown] role="with" on_screen=true
r"""
[All the backup slides](#Backup-slides)
--- ja ---
[予備スライドの一覧へ](#予備スライド)
"""

# %% [markdown] minutes=0
r"""
- **Say:** the authors offer the book free of charge on their website.
--- ja ---
- **話すこと**：原著は、著者のウェブサイトで無料で公開されています。
"""
