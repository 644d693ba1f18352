"""The comments and docstrings of textbook.py in Japanese, for `show_source`, in its order.

Each is filed under its exact English words, so a test notices when those change.
"""

JAPANESE = {
    """The algorithms of the course as the book states them. Start reading here.

Arrays or data frames of numbers go in, and arrays come out. The functions of the same names in
`seminar_helpers` are faster, take factors and dependent columns, and are tested against these.
""": """この教材のアルゴリズムを、本に書かれているとおりに実装したもの。ここから読み始める。

数値の配列かデータフレームを受け取り、配列を返す。`seminar_helpers` にある同名の関数はより速く、
因子や線形従属な列も扱える。それらは、ここの関数と照らし合わせてテストされている。
""",
    "positions of columns of X": "X の列の位置",
    "what is smaller than this share of a column's length counts as 0": (
        "列の長さに対する比がこれより小さいものは 0 とみなす"
    ),
    "Least squares (3.2). X is N x (p + 1), and its first column is all ones.": (
        "最小二乗法（3.2 節）。X は N x (p + 1) 行列で、最初の列はすべて 1。"
    ),
    "Put a column of ones, for the intercept, in front of the inputs.": (
        "説明変数の前に、切片のための 1 の列を付ける。"
    ),
    "The B that minimises RSS (3.39). Y is one output, or has a column for each.": (
        "RSS を最小にする B（式 3.39）。Y は目的変数 1 つでも、複数の列でもよい。"
    ),
    "X = QR, where Q has orthonormal columns and R is triangular": (
        "X = QR。Q の列は正規直交で、R は三角行列"
    ),
    "X'X B = X'Y simplifies to R B = Q'Y": "X'X B = X'Y を整理すると R B = Q'Y になる",
    "Each coefficient divided by its standard error (3.12), for one output or several.": (
        "各係数をその標準誤差で割った値（式 3.12）。目的変数は複数でもよい。"
    ),
    "N - p - 1": "自由度 N - p - 1",
    "the diagonal of the inverse of X'X = R'R": "X'X = R'R の逆行列の対角成分",
    "v_j sigma^2, for each coefficient and output": "係数と目的変数の組ごとの v_j sigma^2",
    "Turn rows with covariance Sigma = LL' into rows with covariance I.": (
        "共分散が Sigma = LL' の行を、共分散が I の行に変換する。"
    ),
    "multiply each row by the inverse of L": "各行に L の逆行列を掛ける",
    "Minimise (3.40) when each row has its own covariance (Exercise 3.11).": (
        "行ごとに共分散が異なるときに、式 3.40 を最小にする（演習問題 3.11）。"
    ),
    "Q gives the same fit as X, with less rounding error": (
        "Q を使っても当てはめは X と同じで、丸め誤差は小さくなる"
    ),
    "Each row adds its part to the equations: left @ vec(B) = right.": (
        "方程式 left @ vec(B) = right に、各行の寄与を足し合わせる。"
    ),
    "cut vec(B) into a column for each output": "vec(B) を、目的変数ごとの列に切り分ける",
    "solve R B = B_on_Q, to get the coefficients on X": (
        "R B = B_on_Q を解いて、X に対する係数に戻す"
    ),
    "Subset selection (3.3). From here on X is N x p: the inputs alone, without the ones.": (
        "変数選択（3.3 節）。ここから先の X は N x p 行列で、1 の列を含まない。"
    ),
    "Every model has an intercept. A search returns a list, in which subset k has k inputs.": (
        "どのモデルにも切片がある。探索はリストを返し、その k 番目は k 個の変数の部分集合。"
    ),
    "The residual sum of squares of y on the inputs S.": (
        "y を説明変数の部分集合 S に回帰したときの残差平方和。"
    ),
    "For each size, fit every subset and keep the one with the least RSS (3.3.1).": (
        "サイズごとにすべての部分集合を当てはめ、RSS が最小のものを残す（3.3.1 項）。"
    ),
    "N - 1 inputs and the intercept already fit any y": (
        "N - 1 個の変数と切片があれば、どんな y にも完全に当てはまる"
    ),
    "Keep adding the input that lowers RSS most (3.3.2, Exercise 3.9).": (
        "RSS を最も減らす変数を、1 つずつ加えていく（3.3.2 項、演習問題 3.9）。"
    ),
    "the inputs, with the model projected out": "説明変数から、モデルで説明できる成分を除いたもの",
    "the residual": "残差",
    "the inputs that still say something new": "まだ新しい情報を持つ変数",
    "the fall in RSS": "RSS の減少量",
    "the new direction, of length 1": "新しい方向（長さ 1）",
    "project it out of every input": "その方向の成分を、すべての変数から除く",
    "and out of the residual": "残差からも除く",
    "Keep dropping the input with the smallest |Z| (3.3.2, Exercise 3.10).": (
        "|Z| が最小の変数を、1 つずつ取り除いていく（3.3.2 項、演習問題 3.10）。"
    ),
    "start with every input": "すべての変数から始める",
    "the intercept always stays": "切片は常に残す",
    "the smallest first": "小さい部分集合から順に並べる",
    "Add or drop one input while that lowers AIC (c = 2) or BIC (c = ln N).": (
        "AIC（c = 2）や BIC（c = ln N）が下がる限り、変数を 1 つ加えるか取り除く。"
    ),
    "the coefficients, with the intercept": "切片を含めた係数の個数",
    "this model fits any y exactly": "このモデルは、どんな y にも完全に当てはまる",
    "one for each step, not for each size": "サイズごとではなく、ステップごとに 1 つ",
    "add or drop input j": "変数 j を加えるか取り除く",
    "The slopes at step 0, 1, ...: each step changes one of them and refits none (3.3.3).": (
        "各ステップでの係数。1 回に 1 つだけ変え、ほかは当てはめ直さない（3.3.3 項）。"
    ),
    "so that a constant input explains nothing": "定数の変数が何も説明しないようにする",
    "the input most correlated with the residual": "残差との相関が最も強い変数",
    "regress the residual on that input alone": "残差をその変数だけに回帰する",
    "Choosing the size (3.3.4 and 7.10)": "サイズを選ぶ（3.3.4 項、7.10 節）",
    "A row for each subset: its intercept, then p slopes, with 0 for an input left out.": (
        "部分集合ごとに、切片と p 個の係数を 1 行に並べる。使わない変数の係数は 0。"
    ),
    "column 0 is now the intercept's": "0 列目は切片の列になっている",
    "Mean squared errors, with a row for each size and a column for each fold.": (
        "平均二乗誤差の表。行はサイズに、列はフォールドに対応する。"
    ),
    "search again, without the held-out rows": "取り分けた行を使わずに、探索からやり直す",
    "a row for each size": "サイズごとに 1 行",
    "Make each fold's errors a column. A search that stopped early keeps its last model.": (
        "各フォールドの誤差を列として並べる。早く止まった探索では、最後のモデルを使い続ける。"
    ),
    "The smallest size whose mean error is within one standard error of the least.": (
        "平均誤差が「最小値 + 1 標準誤差」以下になる、最も小さいサイズ。"
    ),
    "the position of the first True": "最初の True の位置",
    "Shrinkage and derived directions (3.4 and 3.5). Each method returns p slopes.": (
        "縮小推定と、合成した方向を使う手法（3.4 節、3.5 節）。どれも p 個の係数を返す。"
    ),
    "It takes its data as they are, so standardise X and centre y first.": (
        "データはそのまま使われるので、先に X を標準化し、y を中心化しておく。"
    ),
    "The penalty at which `size`, which falls as the penalty grows, meets the target.": (
        "`size` が目標値になる罰則の強さ。`size` は罰則が強いほど小さくなる関数。"
    ),
    "halfway between them, on a logarithmic scale": "対数目盛りで見た両端の中点",
    "U, d and V of X = U diag(d) V' (3.45), without the directions in which d is 0.": (
        "X = U diag(d) V'（式 3.45）の U、d、V。d が 0 の方向は除く。"
    ),
    "Minimise RSS + lam * sum(beta^2) (3.47), with lam set by the degrees of freedom.": (
        "RSS + lam * sum(beta^2) を最小にする（式 3.47）。lam は自由度から決める。"
    ),
    "(3.50)": "式 3.50",
    "least squares has 1 / d here": "最小二乗法では、ここが 1 / d になる",
    "Minimise RSS while sum(|beta|) is at most s times that of least squares (3.51).": (
        "sum(|beta|) を最小二乗解の s 倍以下に抑えて、RSS を最小にする（式 3.51）。"
    ),
    "a row of slopes for each knot; the last is least squares": (
        "折れ目ごとに係数が 1 行。最後の行は最小二乗解"
    ),
    "From one knot to the next, every slope is linear in t.": (
        "隣り合う折れ目の間では、どの係数も t の 1 次関数になる。"
    ),
    """The slopes wherever an input enters or leaves the lasso (Algorithms 3.2 and 3.2a).

    The slopes move straight towards b, the least-squares fit of the active inputs. An input enters
    when its inner product with the residual is as large as theirs, and leaves when its slope is 0.
    """: """lasso で変数が出入りする各点での係数（アルゴリズム 3.2、3.2a）。

    係数は、モデル内の変数による最小二乗解 b に向かってまっすぐ進む。変数は、残差との内積の
    大きさがモデル内の変数に並ぶと入り、係数が 0 になると出ていく。
    """,
    "of each active input's slope, and 0 for the others": (
        "モデルに入っている変数の係数の符号。ほかの変数では 0"
    ),
    "each input's inner product with the residual": "各変数と残差の内積",
    "If nothing happens on the way, beta ends at b, and c ends at c_end.": (
        "途中で変数の出入りがなければ、beta は b に、c は c_end に行き着く。"
    ),
    "the active inputs end at 0, so these catch up with them": (
        "モデル内の変数の内積は 0 に向かうので、これらが追いつく"
    ),
    "these slopes would cross 0": "これらの係数は途中で 0 を横切る",
    "Find the share of the way at which each event would happen.": (
        "それぞれの出入りが、道のりのどの割合の位置で起こるかを求める。"
    ),
    "at the start of the way": "出発点での遅れ",
    "at its end": "終点でのリード",
    "Go as far as the first event.": "最初の出入りが起こる位置まで進む。",
    "which is 0 if input j leaves": "変数 j が出ていくときは 0 になる",
    "Least squares, with an intercept, on the m directions in which X varies most (3.5.1).": (
        "X のばらつきが大きい m 個の方向と切片を使う最小二乗法（3.5.1 項）。"
    ),
    "the first m principal components": "最初の m 個の主成分",
    "the same fit, as slopes on the inputs": "同じ当てはめを、元の変数の係数で表す",
    "Least squares on m directions that weight inputs by their covariance with y (3.5.2).": (
        "y との共分散で変数を重み付けした、m 個の方向を使う最小二乗法（3.5.2 項）。"
    ),
    "X W is what is left of the inputs": "X W は、説明変数のうちまだ使っていない成分",
    "this is least squares already": "すでに最小二乗解に達している",
    "the weight of what is left of each input": "各変数の残りの成分に付ける重み",
    "the new direction": "新しい方向",
    "regress the residual on it": "残差をその方向に回帰する",
    "project z out of every input": "z の方向の成分を、すべての変数から除く",
    "What the algorithms ask of their data": "アルゴリズムがデータに求める条件",
    "The inputs and one output, as arrays of finite floats.": (
        "説明変数と 1 つの目的変数を、有限の浮動小数点数の配列にする。"
    ),
    "Refuse X = QR unless each of its columns adds something to the earlier ones.": (
        "X = QR に、それより前の列だけで表せる列があれば、エラーにする。"
    ),
    "the squared length of each column of X": "X の各列の長さの 2 乗",
    "and of the part that the earlier columns do not explain": (
        "そのうち、前の列では説明できない成分の長さの 2 乗"
    ),
}
