# %% [markdown] role="slide"
r"""
# 12. Summary

**What should you remember, and can you use it?**

ESL sections 3.2.4 and 3.3, pages 56 to 61 · core: about 30 minutes to read
--- ja ---
# 12. まとめと総復習

**覚えておくべき要点は何でしょうか。それを使いこなせるでしょうか。**

ESL 3.2.4 項と 3.3 節、56〜61 ページ · 本編：読むだけで約 30 分
"""

# %% [markdown] role="slide"
r"""
## The three questions, answered

1. **Several outputs.** With the same inputs, least squares fits each output alone. If the errors have the same covariance $\Sigma$ in every row, taking it into account changes no coefficient. A joint fit can gain when the rows have different, known covariances, or when the outputs have different inputs. Methods that shrink the coefficients of all the outputs together can help too (ESL 3.7).
2. **Too many inputs.** Each input adds variance to the predictions, so a smaller model can predict better. It is also easier to explain. A search gives a path of models, from small to large.
3. **Judging the result.** RSS cannot choose the size of the model. Cross-validate the whole search, refit on all the training rows, and use the test rows once. The usual p-values ignore the search, so they make the chosen inputs look too convincing.
--- ja ---
## 3 つの問いへの答え

1. **目的変数が複数あるとき。** 説明変数が共通なら、最小二乗法は目的変数ごとの回帰に分かれます。誤差の共分散行列 $\Sigma$ がどの行でも同じなら、それを考慮しても係数は変わりません。行ごとに異なる $\Sigma$ が既知のときや、説明変数が目的変数ごとに異なるときは、同時推定で精度が上がることがあります。すべての目的変数の係数をまとめて縮小する手法も役立つことがあります（ESL 3.7 節）。
2. **説明変数が多すぎるとき。** 変数を加えるたびに予測のバリアンスが増えるので、小さいモデルのほうがよく予測できることがあり、説明もしやすくなります。探索は、小さいものから大きいものまで、モデルの系列（パス）を返します。
3. **結果の評価。** RSS ではモデルのサイズを選べません。探索全体を交差検証にかけ、訓練データすべてで当てはめ直し、テストデータは一度だけ使います。通常の p 値は探索を考慮していないので、選ばれた変数が実際以上に有意に見えます。
"""

# %% [markdown] role="slide"
r"""
## The methods in one table

There are $N$ rows and $p$ inputs, of which a model keeps $k$. A cost of $O(Np^2)$ means that the work grows in proportion to $Np^2$, as it does for one least-squares fit.

| Method | What it does | Cost of the path | Weakness |
|---|---|---|---|
| Best subset | finds the smallest RSS for each $k$ | up to $2^p$ fits | too slow beyond a few dozen inputs |
| Forward stepwise | adds the best input, and refits | $O(Np^2)$ | cannot undo a choice |
| Backward stepwise | drops the weakest input, and refits | $O(Np^2)$ | cannot undo; needs $N > p$ |
| Stepwise, both ways | adds or drops, by AIC or BIC | varies | may miss the best model |
| Forward stagewise | moves one slope, with no refit | $O(Np)$ a step | may need very many steps |
--- ja ---
## 手法の一覧

観測数を $N$、説明変数の個数を $p$、そのうちモデルに残す個数を $k$ とします。$O(Np^2)$ は計算量が $Np^2$ に比例して増えるという意味で、最小二乗法 1 回分と同じオーダーです。

| 手法 | 手順 | パスの計算量 | 弱点 |
|---|---|---|---|
| 最良部分集合選択 | 各 $k$ で RSS を最小にする | 最大 $2^p$ 回の当てはめ | 数十変数が限度 |
| 変数増加法 | 最良の変数を加えて当てはめ直す | $O(Np^2)$ | 選択を取り消せない |
| 変数減少法 | 最も弱い変数を除いて当てはめ直す | $O(Np^2)$ | 取り消せず、$N > p$ が必要 |
| 変数増減法（ステップワイズ法） | AIC や BIC で加えるか除く | 場合による | 最良のモデルを逃すことがある |
| 前向き段階的回帰 | 傾きを 1 つだけ動かす | 1 ステップ $O(Np)$ | ステップ数が多くなりうる |
"""


# %% [markdown] role="subslide"
r"""
To recall the three searches, picture the [map of the cement data's 16 subsets](04_best_subset.ipynb#A-map-of-every-model).

- **Best subset** takes the model with the smallest RSS in each column of the map.
- **Forward stepwise** starts on the left, with no inputs. It takes `x4` first, and so misses the best pair, `x1` and `x2`.
- **Backward stepwise** starts on the right, with all the inputs. It finds that pair. But it has dropped `x4` on the way, and so misses the best single input.

If you must choose among these three and stagewise, try forward stepwise first, and choose the size by cross-validation. If prediction is the aim, and the data cannot show clearly which inputs matter, the lasso ([chapter 11](11_shrinkage_preview.ipynb#Shrink,-or-search?)) often does better.
--- ja ---
3 つの探索法を思い出すには、セメントのデータの [16 個の部分集合を並べた地図](04_best_subset.ipynb#すべてのモデルの地図)を思い浮かべてください。

- **最良部分集合選択**は、地図の各列で RSS が最小のモデルを選びます。
- **変数増加法**は、左端の変数のないモデルから進みます。最初に `x4` を選ぶため、最良の 2 変数である `x1` と `x2` を逃します。
- **変数減少法**は、右端の全変数のモデルから進みます。この 2 変数は見つけますが、途中で `x4` を除いてしまうため、最良の 1 変数を逃します。

この 3 つと前向き段階的回帰の中では、まず変数増加法を使い、サイズを交差検証で選びましょう。予測が目的で、どの変数が効いているかをデータから見分けにくいなら、lasso（[第 11 章](11_shrinkage_preview.ipynb#縮小か、探索か)）のほうが良いことがよくあります。
"""

# %% claims=true
from seminar_helpers import backward_stepwise, best_subset, forward_stepwise, load_cement

best, forward, backward = (
    f(*load_cement()) for f in (best_subset, forward_stepwise, backward_stepwise)
)
assert best.variables(1) == forward.variables(1) == ["x4"] != backward.variables(1)
assert set(best.variables(2)) == set(backward.variables(2)) == {"x1", "x2"}

# %% [markdown] role="slide"
r"""
## Five formulas

1. **Least squares** for all the outputs $\mathbf{Y}$ is $\hat{\mathbf{B}} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}$, whatever the common $\Sigma$ (Exercise 3.11).
2. **Expected test error** = noise variance + squared bias + variance of the prediction.
3. **Adding** input $j$ lowers RSS by $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$. Here $\mathbf{r}$ and $\mathbf{z}_j$ are the residuals that remain when we regress the output, and input $j$, on the inputs already in the model (Exercise 3.9).
4. **Dropping** input $j$ raises RSS by $\hat\sigma^2 Z_j^2$, the estimated noise variance times its squared Z-score (Exercise 3.10).
5. **The one-standard-error rule** takes the smallest $k$ with $\mathrm{CV}(k) \le \mathrm{CV}(k_{\min}) + \mathrm{SE}(k_{\min})$. Here CV is the cross-validation error, SE is its standard error, and $k_{\min}$ is the size with the lowest CV.
--- ja ---
## 5 つの式

1. 目的変数 $\mathbf{Y}$ 全体の**最小二乗解**は、共通の $\Sigma$ が何であっても $\hat{\mathbf{B}} = (\mathbf{X}^T\mathbf{X})^{-1}\mathbf{X}^T\mathbf{Y}$ です（演習問題 3.11）。
2. **テスト誤差の期待値** = ノイズの分散 + バイアスの 2 乗 + 予測のバリアンス。
3. 変数 $j$ を**加える**と、RSS は $(\mathbf{z}_j^T\mathbf{r})^2 / \|\mathbf{z}_j\|^2$ だけ減ります。$\mathbf{r}$ と $\mathbf{z}_j$ は、目的変数と変数 $j$ のそれぞれを、モデルにすでに入っている変数に回帰した残差です（演習問題 3.9）。
4. 変数 $j$ を**除く**と、RSS は $\hat\sigma^2 Z_j^2$、つまりノイズの分散の推定値 × Z スコアの 2 乗だけ増えます（演習問題 3.10）。
5. 交差検証誤差を CV、その標準誤差を SE、CV が最小のサイズを $k_{\min}$ とすると、**1 標準誤差ルール**は $\mathrm{CV}(k) \le \mathrm{CV}(k_{\min}) + \mathrm{SE}(k_{\min})$ を満たす最小の $k$ を選びます。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

The cores of chapters 0 to 9 are enough for these questions.

**1.** Three outputs share their inputs, and their errors have correlation 0.9 in every row. What does that correlation change: the coefficients that minimise (3.40), the tests, both or neither?

<details><summary>Answer</summary>

It changes no coefficient: (3.40) has the same minimiser as three separate regressions. It does enter any test or confidence interval that involves two outputs. See [chapter 2, "A proof without calculus"](02_exercise_3_11.ipynb#A-proof-without-calculus) and ["Comparing two outputs"](02_exercise_3_11.ipynb#Comparing-two-outputs).

</details>
--- ja ---
## 理解度チェック

どの問いも、第 0〜9 章の本編だけで答えられます。

**1.** 目的変数が 3 つあります。説明変数は共通で、誤差の相関はどの行でも 0.9 です。この相関が影響するのは、「式 (3.40) を最小にする係数」「検定」「両方」「どちらでもない」のどれでしょうか。

<details><summary>答え</summary>

係数は変わりません。式 (3.40) を最小にする係数は、3 つの別々の回帰と同じです。ただし、2 つの目的変数にまたがる検定や信頼区間には、この相関が影響します。[第 2 章「微分を使わない証明」](02_exercise_3_11.ipynb#微分を使わない証明)と[「2 つの目的変数を比べる」](02_exercise_3_11.ipynb#2-つの目的変数を比べる)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** You add ten columns of random numbers to a regression with 40 rows. What happens to RSS, and to the expected test error?

<details><summary>Answer</summary>

RSS falls, because the new columns fit some of the noise. The expected test error rises, because they add variance and carry no signal. See [chapter 3, "Bias and variance"](03_polynomial_overfitting.ipynb#Bias-and-variance) and [chapter 4, "Why RSS cannot choose the size"](04_best_subset.ipynb#Why-RSS-cannot-choose-the-size).

</details>
--- ja ---
**2.** 観測数 40 の回帰に、乱数の列を 10 本加えます。RSS とテスト誤差の期待値は、それぞれどうなるでしょうか。

<details><summary>答え</summary>

新しい列がノイズの一部に当てはまるので、RSS は下がります。信号を含まずにバリアンスだけを増やすので、テスト誤差の期待値は上がります。[第 3 章「バイアスとバリアンス」](03_polynomial_overfitting.ipynb#バイアスとバリアンス)と[第 4 章「RSS ではサイズを選べない理由」](04_best_subset.ipynb#RSS-ではサイズを選べない理由)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** With ten inputs, must forward stepwise have the same RSS as best subset at $k = 1$? At $k = 4$? Must backward stepwise at $k = 9$?

<details><summary>Answer</summary>

Yes, no and yes. Forward's first step tries every single input, and backward's first step tries every subset of nine. After that, each search must keep its earlier choices. But the best subset of one size need not contain the best subset of a smaller size. See [chapter 4, "From one size to the next"](04_best_subset.ipynb#From-one-size-to-the-next) and [chapter 6, "Does the direction matter?"](06_backward_stepwise.ipynb#Does-the-direction-matter?).

</details>
--- ja ---
**3.** 説明変数は 10 個です。変数増加法の RSS は、$k = 1$ で必ず最良部分集合選択と一致するでしょうか。$k = 4$ ではどうでしょうか。変数減少法の $k = 9$ ではどうでしょうか。

<details><summary>答え</summary>

順に、一致する、一致するとは限らない、一致する、です。最初のステップで、変数増加法は 1 変数のモデルを、変数減少法は 9 変数のモデルを、すべて試します。その後は、どちらも以前の選択を取り消せません。ところが、あるサイズの最良部分集合が、それより小さいサイズの最良部分集合を含むとは限りません。[第 4 章「あるサイズから次のサイズへ」](04_best_subset.ipynb#あるサイズから次のサイズへ)と[第 6 章「探索の向きで結果は変わるか」](06_backward_stepwise.ipynb#探索の向きで結果は変わるか)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**4.** In a forward step, candidate A has $\mathbf{z}^T\mathbf{r} = 6$ and $\|\mathbf{z}\|^2 = 9$. Candidate B has $\mathbf{z}^T\mathbf{r} = -3$ and $\|\mathbf{z}\|^2 = 1$. Which enters?

<details><summary>Answer</summary>

B. It lowers RSS by $(-3)^2/1 = 9$, and A only by $6^2/9 = 4$. See [chapter 5, "The gain, by projection"](05_forward_stepwise.ipynb#The-gain,-by-projection).

</details>
--- ja ---
**4.** 変数増加法のあるステップで、候補 A は $\mathbf{z}^T\mathbf{r} = 6$、$\|\mathbf{z}\|^2 = 9$ で、候補 B は $\mathbf{z}^T\mathbf{r} = -3$、$\|\mathbf{z}\|^2 = 1$ です。どちらが入るでしょうか。

<details><summary>答え</summary>

B です。RSS の減少量は、B が $(-3)^2/1 = 9$、A が $6^2/9 = 4$ です。[第 5 章「射影で減少量を求める」](05_forward_stepwise.ipynb#射影で減少量を求める)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**5.** Three slopes are 5.0, 0.2 and −1.5, with standard errors 4.0, 0.05 and 0.5, and $\hat\sigma^2 = 16$. Which input does backward stepwise drop, and how much does RSS rise?

<details><summary>Answer</summary>

The first, although its slope is the largest. The Z-scores are 1.25, 4 and −3, and RSS rises by $16 \times 1.25^2 = 25$. We must refit before choosing again. See [chapter 6, "Exercise 3.10: which input to drop"](06_backward_stepwise.ipynb#Exercise-3.10:-which-input-to-drop).

</details>
--- ja ---
**5.** 傾きが 5.0、0.2、−1.5、その標準誤差が 4.0、0.05、0.5 で、$\hat\sigma^2 = 16$ です。変数減少法はどの変数を除き、RSS はどれだけ増えるでしょうか。

<details><summary>答え</summary>

傾きは最大ですが、1 つ目の変数を除きます。Z スコアは 1.25、4、−3 で、RSS は $16 \times 1.25^2 = 25$ だけ増えます。次の変数を選ぶ前には、当てはめ直す必要があります。[第 6 章「演習問題 3.10：どの変数を除くか」](06_backward_stepwise.ipynb#演習問題-3.10：どの変数を除くか)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**6.** You have 60 rows and 2,000 inputs. Which of best subset, forward stepwise, backward stepwise and stagewise can you use?

<details><summary>Answer</summary>

Forward stepwise and stagewise, stopped well before they fit the noise. Best subset is too slow unless $k$ is very small. Backward stepwise cannot start: whichever input it drops, the rest still fit perfectly, so it has no way to choose. See [chapter 5, "More inputs than rows"](05_forward_stepwise.ipynb#More-inputs-than-rows) and [chapter 6, "It needs more rows than inputs"](06_backward_stepwise.ipynb#It-needs-more-rows-than-inputs).

</details>
--- ja ---
**6.** 観測数は 60、説明変数は 2,000 個です。最良部分集合選択、変数増加法、変数減少法、前向き段階的回帰のうち、使えるのはどれでしょうか。

<details><summary>答え</summary>

変数増加法と前向き段階的回帰です。ただし、ノイズにまで当てはめてしまわないよう、早めに止めます。最良部分集合選択は、$k$ がごく小さくない限り計算しきれません。変数減少法は、どの変数を除いても完全に当てはまるため、除く変数を決められず、探索を始められません。[第 5 章「変数が観測数より多いとき」](05_forward_stepwise.ipynb#変数が観測数より多いとき)と[第 6 章「説明変数より多くの観測が必要」](06_backward_stepwise.ipynb#説明変数より多くの観測が必要)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**7.** After two steps, stepwise and stagewise hold the same two correlated inputs. Which has the lower RSS? Why might stagewise still predict better in the end?

<details><summary>Answer</summary>

Stepwise, since it has the least-squares fit on those inputs. But the small steps of stagewise spread the effect over many similar inputs. Suppose that many highly correlated inputs each have a modest effect, near the limit of what the data can detect. Then stagewise, stopped early, can beat stepwise. When the data show clearly which few inputs matter, stepwise tends to win. See [chapter 7, "Why inputs return"](07_forward_stagewise.ipynb#Why-inputs-return) and ["What is it for?"](07_forward_stagewise.ipynb#What-is-it-for?).

</details>
--- ja ---
**7.** 変数増加法と前向き段階的回帰が、2 ステップの後に、相関のある同じ 2 変数を使っています。RSS が小さいのはどちらでしょうか。また、最終的には前向き段階的回帰のほうがよく予測できることがあるのは、なぜでしょうか。

<details><summary>答え</summary>

RSS が小さいのは変数増加法です。その 2 変数での最小二乗解になっているからです。一方、前向き段階的回帰を途中で止めると、効果が、よく似た多くの変数に少しずつ配分されます。相関の強い多数の変数が、データから検出できるかどうかという程度に少しずつ効いているときは、そのほうがよく予測できることがあります。効いている少数の変数をデータからはっきり見分けられるときは、変数増加法のほうがよく予測する傾向があります。[第 7 章「同じ変数が再び選ばれる理由」](07_forward_stagewise.ipynb#同じ変数が再び選ばれる理由)と[「何の役に立つのか」](07_forward_stagewise.ipynb#何の役に立つのか)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**8.** For $k = 0$ to 4, the CV errors are 9.0, 5.2, 4.6, 4.3 and 4.4, each with standard error 0.4. Which size does the one-standard-error rule choose? What do you do next?

<details><summary>Answer</summary>

The threshold is $4.3 + 0.4 = 4.7$, so $k = 2$. Search and fit again on all the training rows, and then measure that one model on the test rows. See [chapter 8, "The one-standard-error rule"](08_prostate_example.ipynb#The-one-standard-error-rule) and ["Use the test rows once"](08_prostate_example.ipynb#Use-the-test-rows-once).

</details>
--- ja ---
**8.** $k = 0$ から 4 の交差検証誤差が 9.0、5.2、4.6、4.3、4.4 で、標準誤差はどれも 0.4 です。1 標準誤差ルールは、どのサイズを選ぶでしょうか。その次には何をするでしょうか。

<details><summary>答え</summary>

しきい値は $4.3 + 0.4 = 4.7$ なので、$k = 2$ です。訓練データすべてで探索と当てはめをやり直し、そのモデル 1 つだけをテストデータで評価します。[第 8 章「1 標準誤差ルール」](08_prostate_example.ipynb#1-標準誤差ルール)と[「テストデータを使うのは一度だけ」](08_prostate_example.ipynb#テストデータを使うのは一度だけ)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
**9.** A colleague selects five of 200 inputs, using all the rows. The five have a low CV error, and p-values below 0.05. Are you convinced?

<details><summary>Answer</summary>

No: pure noise can give both results. The search must be repeated in every round of cross-validation, and the p-values must come from rows that the search never saw. See [chapter 9, "The search is part of the fit"](09_which_method.ipynb#The-search-is-part-of-the-fit) and ["What can honestly be reported"](09_which_method.ipynb#What-can-honestly-be-reported).

</details>
--- ja ---
**9.** ある人が、すべての行を使って 200 個の説明変数から 5 個を選びました。その 5 変数の交差検証誤差は小さく、p 値はどれも 0.05 未満です。納得してよいでしょうか。

<details><summary>答え</summary>

これだけでは納得できません。どちらの結果も、ただのノイズから生じうるからです。探索は交差検証の各回でやり直し、p 値は探索に使わなかった行で求める必要があります。[第 9 章「探索も当てはめの一部」](09_which_method.ipynb#探索も当てはめの一部)と[「何を報告してよいか」](09_which_method.ipynb#何を報告してよいか)を参照してください。

</details>
"""

# %% [markdown] role="skip"
r"""
This is the end of the course's core. If you have more time, try [10. Your own data](10_your_own_data.ipynb) or [11. A preview of shrinkage](11_shrinkage_preview.ipynb).
--- ja ---
コースの本編は、これで終わりです。時間があれば、[10. 自分のデータで試す](10_your_own_data.ipynb)や [11. 縮小推定入門](11_shrinkage_preview.ipynb)に進んでください。
"""

# %% [markdown] role="slide"
r"""
## Going further

The rest is optional, and is meant for looking things up.
--- ja ---
## 発展

ここから先は、必要なときに参照してください。
"""

# %% [markdown] role="skip"
r"""
### Questions that a group will ask

**Where is each one answered?**

| Question | Answered in |
|---|---|
| Can we prove the trace formula (3.38) by taking expectations? | [chapter 1, "A tempting proof"](01_multiple_outputs.ipynb#A-tempting-proof) |
| Where does the $\Sigma^{-1}$ in (3.40) come from? | [chapter 1, "A criterion for correlated errors"](01_multiple_outputs.ipynb#A-criterion-for-correlated-errors) |
| How do we differentiate (3.40) with respect to a matrix? | [chapter 2, "A proof by differentials"](02_exercise_3_11.ipynb#A-proof-by-differentials) |
| Does the chain rule work for matrices? | [chapter 2, "Three traps in matrix calculus"](02_exercise_3_11.ipynb#Three-traps-in-matrix-calculus) |
| What if the covariance differs from row to row? | [chapter 2, "One covariance for each row"](02_exercise_3_11.ipynb#One-covariance-for-each-row) |
| What happens with more coefficients than points? | [chapter 3, "More coefficients than points"](03_polynomial_overfitting.ipynb#More-coefficients-than-points) |
| How can anyone search $2^{40}$ subsets? | [chapter 4, "How forty inputs are possible"](04_best_subset.ipynb#How-forty-inputs-are-possible) |
| Why can the best single input be missing from a larger best subset? | [chapter 4, "From one size to the next"](04_best_subset.ipynb#From-one-size-to-the-next) |
| Can several outputs share one subset? | [chapter 4, "One subset for several outputs"](04_best_subset.ipynb#One-subset-for-several-outputs) |
| Can Exercise 3.9 be solved with a block inverse? | [chapter 5, "A second proof: the block inverse"](05_forward_stepwise.ipynb#A-second-proof:-the-block-inverse) |
| Is updating the QR decomposition faster in practice? | [chapter 5, "Is updating really faster?"](05_forward_stepwise.ipynb#Is-updating-really-faster?) |
| Does a greedy search really have lower variance? | [chapter 5, "Does searching less lower the variance?"](05_forward_stepwise.ipynb#Does-searching-less-lower-the-variance?) |
| Why does backward stepwise need $N > p$? | [chapter 6, "It needs more rows than inputs"](06_backward_stepwise.ipynb#It-needs-more-rows-than-inputs) |
| When is backward stepwise the better choice? | [chapter 6, "Inputs that help only together"](06_backward_stepwise.ipynb#Inputs-that-help-only-together) |
| Why not add and drop inputs by F-tests? | [chapter 6, "Why F-tests mislead"](06_backward_stepwise.ipynb#Why-F-tests-mislead) |
| How does stagewise differ from stepwise? | [chapter 7, "Stepwise and stagewise, side by side"](07_forward_stagewise.ipynb#Stepwise-and-stagewise,-side-by-side) |
| Do we cross-validate on the training rows or the test rows? | [chapter 8, "Choose the size by cross-validation"](08_prostate_example.ipynb#Choose-the-size-by-cross-validation) |
| Can $C_p$ or BIC replace cross-validation? | [chapter 8, "Choosing without refitting"](08_prostate_example.ipynb#Choosing-without-refitting) |
| Why does our Figure 3.6 differ from the book's? | [chapter 9, "Why our figure differs"](09_which_method.ipynb#Why-our-figure-differs) |
| Does $p$ alone decide which method to use? | [chapter 9, "Which method?"](09_which_method.ipynb#Which-method?) |
| Does stagewise win in high dimensions? | [chapter 9, "Change the conditions"](09_which_method.ipynb#Change-the-conditions) |
| Can we trust a confidence interval after a search? | [chapter 9, "Confidence intervals after a search"](09_which_method.ipynb#Confidence-intervals-after-a-search) |
| What are the other columns of Table 3.3? | [chapter 11, "Six methods, no clear winner"](11_shrinkage_preview.ipynb#Six-methods,-no-clear-winner) |
| Why not use the lasso instead? | [chapter 11, "Shrink, or search?"](11_shrinkage_preview.ipynb#Shrink,-or-search?) |
--- ja ---
### 輪読会でよく出る質問

**答えはどこにあるのでしょうか。**

| 質問 | 答えのある場所 |
|---|---|
| トレースの式 (3.38) は、期待値をとって証明できるか | [第 1 章「もっともらしい証明」](01_multiple_outputs.ipynb#もっともらしい証明) |
| 式 (3.40) の $\Sigma^{-1}$ はどこから来るのか | [第 1 章「相関のある誤差のための規準」](01_multiple_outputs.ipynb#相関のある誤差のための規準) |
| 式 (3.40) を行列で微分するにはどうするか | [第 2 章「微分を使う証明」](02_exercise_3_11.ipynb#微分を使う証明) |
| 行列の微分に連鎖律は使えるか | [第 2 章「行列の微分の 3 つの落とし穴」](02_exercise_3_11.ipynb#行列の微分の-3-つの落とし穴) |
| 共分散行列が行ごとに異なるとどうなるか | [第 2 章「行ごとに共分散行列が異なる場合」](02_exercise_3_11.ipynb#行ごとに共分散行列が異なる場合) |
| 係数が点の数より多いとどうなるか | [第 3 章「係数が点より多いとき」](03_polynomial_overfitting.ipynb#係数が点より多いとき) |
| $2^{40}$ 個の部分集合をどうやって探索するのか | [第 4 章「40 変数でも探索できる理由」](04_best_subset.ipynb#40-変数でも探索できる理由) |
| 単独で最良の変数が、大きい最良部分集合から外れることがあるのはなぜか | [第 4 章「あるサイズから次のサイズへ」](04_best_subset.ipynb#あるサイズから次のサイズへ) |
| 複数の目的変数に共通の部分集合を選べるか | [第 4 章「複数の目的変数に共通の部分集合」](04_best_subset.ipynb#複数の目的変数に共通の部分集合) |
| 演習問題 3.9 は、ブロック行列の逆行列でも解けるか | [第 5 章「別証明：ブロック行列の逆行列」](05_forward_stepwise.ipynb#別証明：ブロック行列の逆行列) |
| QR 分解の更新は、実際に速いのか | [第 5 章「更新式は本当に速いのか」](05_forward_stepwise.ipynb#更新式は本当に速いのか) |
| 貪欲な探索のバリアンスは本当に小さいのか | [第 5 章「探索を減らすとバリアンスは下がるか」](05_forward_stepwise.ipynb#探索を減らすとバリアンスは下がるか) |
| 変数減少法に $N > p$ が必要なのはなぜか | [第 6 章「説明変数より多くの観測が必要」](06_backward_stepwise.ipynb#説明変数より多くの観測が必要) |
| 変数減少法は、どんなときに役立つのか | [第 6 章「そろって初めて役に立つ変数」](06_backward_stepwise.ipynb#そろって初めて役に立つ変数) |
| F 検定で変数を出し入れしてはいけないのか | [第 6 章「F 検定が誤解を招く理由」](06_backward_stepwise.ipynb#F-検定が誤解を招く理由) |
| 前向き段階的回帰は、変数増加法とどう違うのか | [第 7 章「変数増加法と段階的回帰を比べる」](07_forward_stagewise.ipynb#変数増加法と段階的回帰を比べる) |
| 交差検証は、訓練データとテストデータのどちらで行うのか | [第 8 章「交差検証でサイズを選ぶ」](08_prostate_example.ipynb#交差検証でサイズを選ぶ) |
| $C_p$ や BIC は、交差検証の代わりになるか | [第 8 章「当てはめ直さずに選ぶ」](08_prostate_example.ipynb#当てはめ直さずに選ぶ) |
| このコースの図 3.6 は、なぜ原著と形が違うのか | [第 9 章「原著の図と形が違う理由」](09_which_method.ipynb#原著の図と形が違う理由) |
| 使う手法は $p$ だけで決まるのか | [第 9 章「どの手法を選ぶか」](09_which_method.ipynb#どの手法を選ぶか) |
| 高次元では、前向き段階的回帰が勝つのか | [第 9 章「条件を変えてみる」](09_which_method.ipynb#条件を変えてみる) |
| 探索のあとの信頼区間は信用できるか | [第 9 章「探索のあとの信頼区間」](09_which_method.ipynb#探索のあとの信頼区間) |
| 表 3.3 の残りの列は何か | [第 11 章「6 つの手法に明確な勝者はない」](11_shrinkage_preview.ipynb#6-つの手法に明確な勝者はない) |
| lasso を使えばよいのではないか | [第 11 章「縮小か、探索か」](11_shrinkage_preview.ipynb#縮小か、探索か) |
"""

# %% [markdown] role="slide"
r"""
### The same operations in other tools

**What are they called elsewhere?** A dash means that there is no ready-made function.

| Operation | scikit-learn | statsmodels | R |
|---|---|---|---|
| Several outputs | `LinearRegression` | `MultivariateLS`, `MANOVA` | `lm`, `manova` |
| Z-scores (t values) | – | `tvalues` | `summary` |
| Best subset | – | – | `leaps::regsubsets` |
| Forward, backward | `SequentialFeatureSelector` | – | `leaps::regsubsets` |
| Stepwise, both ways | – | – | `step` |
| Stagewise | – | – | `mboost::glmboost` |
| Cross-validating a search | `Pipeline`, `cross_val_score` | – | `caret::train` |
| Ridge, lasso | `Ridge`, `Lasso` | `OLS.fit_regularized` | `glmnet::glmnet` |
| PCR, PLS | `PCA`, `PLSRegression` | `PCA` | `pls::pcr`, `pls::plsr` |
--- ja ---
### ほかのツールでの同じ操作

**ほかのツールでは何という名前でしょうか。** 「–」は、既製の関数がないことを表します。

| 操作 | scikit-learn | statsmodels | R |
|---|---|---|---|
| 複数の目的変数 | `LinearRegression` | `MultivariateLS`, `MANOVA` | `lm`, `manova` |
| Z スコア（t 値） | – | `tvalues` | `summary` |
| 最良部分集合選択 | – | – | `leaps::regsubsets` |
| 変数増加法、変数減少法 | `SequentialFeatureSelector` | – | `leaps::regsubsets` |
| 変数増減法 | – | – | `step` |
| 前向き段階的回帰 | – | – | `mboost::glmboost` |
| 探索の交差検証 | `Pipeline`, `cross_val_score` | – | `caret::train` |
| リッジ回帰、lasso | `Ridge`, `Lasso` | `OLS.fit_regularized` | `glmnet::glmnet` |
| 主成分回帰、PLS | `PCA`, `PLSRegression` | `PCA` | `pls::pcr`, `pls::plsr` |
"""

# %% [markdown] role="slide"
r"""
#### Differences in scikit-learn

- `SequentialFeatureSelector` ranks the candidates by a cross-validated score, not by RSS, so it can choose other inputs than we do. It keeps half of the inputs, unless you set `n_features_to_select`.
- `RFE` drops the coefficient that is smallest in absolute value. Backward stepwise compares Z-scores instead.
- `cross_val_score` does not shuffle the rows, unless you pass `cv=KFold(shuffle=True)`. Put the selector inside the `Pipeline`, so that every round searches again.
- `Ridge`, `Lasso` and `PCA` do not standardise the inputs, but `PLSRegression` does. `PCA` gives only the components, so you must regress on them yourself.
--- ja ---
#### scikit-learn での違い

- `SequentialFeatureSelector` は、RSS ではなく交差検証のスコアで候補を比べるので、このコースとは別の変数を選ぶことがあります。`n_features_to_select` を指定しないと、説明変数の半数を残します。
- `RFE` が除くのは、係数の絶対値が最小の変数です。変数減少法は、Z スコアで比べます。
- `cross_val_score` は、`cv=KFold(shuffle=True)` を渡さない限り、行をシャッフルしません。毎回探索するように、変数選択は `Pipeline` の中に入れます。
- `Ridge`、`Lasso`、`PCA` は説明変数を標準化しませんが、`PLSRegression` は標準化します。`PCA` は主成分を求めるだけなので、回帰は別に行います。
"""

# %% [markdown] role="slide"
r"""
#### Differences in statsmodels

- `OLS` is for one output. For several, use `MultivariateLS`, which is in version 0.15. Neither has an intercept unless you call `add_constant`.
- `OLS.fit_regularized` shrinks the intercept too. To prevent that, give `alpha` one value for each coefficient, with 0 for the intercept.
- `alpha` is the strength of the penalty here and in scikit-learn. In R's `glmnet` the strength is `lambda`, and `alpha` chooses between ridge (0) and the lasso (1).
--- ja ---
#### statsmodels での違い

- `OLS` の目的変数は 1 つです。複数なら、バージョン 0.15 にある `MultivariateLS` を使います。どちらも、`add_constant` を使わないと切片が入りません。
- `OLS.fit_regularized` は、切片も縮小します。これを避けるには、`alpha` を係数ごとに指定し、切片の分を 0 にします。
- `alpha` は、statsmodels と scikit-learn では罰則の強さです。R の `glmnet` では罰則の強さは `lambda` で、`alpha` はリッジ回帰（0）と lasso（1）の配分を決めます。
"""

# %% [markdown] role="slide"
r"""
#### Differences in R

- `regsubsets` reports subsets only up to size 8, unless you raise `nvmax`. It treats each dummy as a separate input. Its `method` argument chooses the search.
- Give `step` a `scope`. Without one, it never goes beyond the starting model, and by default it only drops inputs.
- `glmboost` gives the slopes of our stagewise if you pass `control = boost_control(nu = 1)`. `lars::lars(type = "forward.stagewise")` is another algorithm, with infinitely small steps.
--- ja ---
#### R での違い

- `regsubsets` は、`nvmax` を増やさないと、サイズ 8 までの部分集合しか返しません。ダミー変数は、別々の変数として扱います。探索法は引数 `method` で選びます。
- `step` には `scope` を渡します。渡さないと、最初のモデルにない変数は加えられず、既定では変数を除くだけです。
- `glmboost` に `control = boost_control(nu = 1)` を渡すと、このコースの前向き段階的回帰と同じ傾きになります。`lars::lars(type = "forward.stagewise")` は、歩幅が無限小の別のアルゴリズムです。
"""

# %% [markdown] role="subslide"
r"""
- `glmnet` standardises the inputs by default. `pcr` and `plsr` do not, unless you pass `scale = TRUE`.
- By default, `caret::train` fits a random forest, and judges it on bootstrap samples. This call cross-validates forward stepwise at sizes 1 to 8:

```r
train(y ~ ., data, method = "leapForward",
      trControl = trainControl(method = "cv"),
      tuneGrid = data.frame(nvmax = 1:8))
```
--- ja ---
- `glmnet` は、既定で説明変数を標準化します。`pcr` と `plsr` は、`scale = TRUE` を渡さないと標準化しません。
- `caret::train` は、既定ではランダムフォレストを当てはめ、ブートストラップ標本で評価します。変数増加法をサイズ 1〜8 で交差検証するには、次のように書きます。

[same]
"""
