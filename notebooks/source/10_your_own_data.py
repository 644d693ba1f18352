# %% [markdown] role="slide"
r"""
# 10. Your own data

**Which inputs do your data need, how sure can you be, and how well will they predict?**

ESL section 3.3, put to work · the whole chapter is optional, so it has no "Going further" · about 35 minutes to read, 60 with your own file
--- ja ---
# 10. 自分のデータで試す

**手元のデータで必要な説明変数はどれでしょうか。それはどのくらい確かで、どのくらいよく予測できるのでしょうか。**

ESL 3.3 節の実践 · 章全体が任意なので、「発展」の節はありません · 読むだけで約 35 分、自分のファイルでも試すと約 60 分
"""

# %% [markdown]
r"""
You will be able to:

- select a model for your own file, and improve it by looking at its residuals;
- test it once, and report it honestly.

Run the chapter once as it stands. Its example is hourly wages, in dollars, from the US Current Population Survey of 1985. The text says what to look for in any data, and what we find in the wages.
--- ja ---
この章を終えると、次のことができるようになります。

- 自分のファイルでモデルを選び、残差を見て改善する。
- モデルを 1 回だけテストし、結果を正直に報告する。

まずはそのまま実行してください。例に使う賃金データは、1985 年の米国人口動態調査（Current Population Survey）による時給（ドル）です。本文では、どんなデータでも見るべき点と、賃金データで分かることを説明します。
"""

# %% folded=true
# Set-up: run this first --- ja --- 準備：最初に実行してください
from html import escape

import numpy as np
import pandas as pd
from IPython.display import HTML

from seminar_helpers import explore, load_table, picture, set_language
from seminar_helpers.analysis import Model, bootstrap_choices, hold_out, predict_file
from seminar_helpers.analysis import may_open, response, run_searches, start_afresh
from seminar_helpers.analysis.report import baselines, coefficients, compare, influential
from seminar_helpers.analysis.report import first_and_last, number, overview, scores
from seminar_helpers.figures import BLACK, BLUE, GREY, NOW, PALE, RED, bars, legend, literal
from seminar_helpers.locations import DATA
from seminar_helpers.path import METHODS

set_language("en")
pd.set_option("display.html.use_mathjax", False)
pd.set_option("display.float_format", number)
pd.set_option("display.max_colwidth", 200)
pd.set_option("display.max_rows", 100)

# After an error, no cell may go on with the last run's file or results. --- ja --- エラーのあとで、前回のファイルや結果が使われないようにする
start_afresh(
    globals(),
    settings=["FILE", "TARGET", "FORCE_IN", "LOG", "FINAL", "NEW_FILE", "OPTIONS"],
    results=[
        *("X", "y", "is_example", "test", "X_train", "y_train"),
        *("first_searches", "first_search", "first_terms", "first_model"),
        *("use_log", "z_train", "searches", "search", "k", "terms", "model", "choices"),
        *("is_open", "full_model", "errors", "held_out", "final"),
    ],
)

_PLAIN_NUMBER = "{x:,.10g}"


def _shortened(name):
    if len(name) > 24:
        name = f"{name[:11]}…{name[-12:]}"
    return literal(name)


def _name_rows(ax, names):
    ax.set_yticks(range(len(names)), map(_shortened, names))
    ax.set_ylim(max(len(names), 5) - 0.4, -0.6)


def shut():
    print(
        "The test rows are still unused. When every choice is made, set FINAL = True. --- ja --- テストデータはまだ使いません。選択をすべて終えたら FINAL = True にしてください。"
    )


# %% [markdown] role="slide"
r"""
## 1. Read your file

Use a CSV, TSV or .xlsx file, with the column names in a header row and one row for each case.
--- ja ---
## 1. ファイルを読む

CSV、TSV、.xlsx のいずれかで、見出し行に列名があり、1 行が 1 件の表を使います。
"""

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
**Edit only the next cell.** Put your file beside this notebook, write its name in quotes, as in `FILE = "houses.csv"`, and name the numeric column to predict. Then choose Run ▸ Run All Cells.

Where the file is ambiguous, an error asks you a question, and offers an argument for each answer. Add a line `OPTIONS.update()` at the end of the cell, paste the argument between its parentheses, and run all cells again. Each new answer goes on a new line, below the others:

```python
OPTIONS.update(missing=['?'])
OPTIONS.update(drop=['agent'])
```

When you turn to another file, delete these lines, and set `LOG` and `FINAL` back to `False`.
--- ja ---
**書き換えるのは次のセルだけです**。ファイルをこのノートブックと同じフォルダに置き、`FILE = "houses.csv"` のように名前を引用符で囲んで書き、予測したい数値の列を指定します。そのあと Run ▸ Run All Cells を選んでください。

ファイルの読み方が 1 通りに決まらないときは、エラーメッセージに質問と、答えごとの引数が示されます。セルの最後に `OPTIONS.update()` という行を足し、かっこの中にその引数を貼り付けて、すべてのセルを実行し直してください。次の質問に答えるときは、その下にもう 1 行足します。

[same]

別のファイルに移るときは、これらの行を消し、`LOG` と `FINAL` を `False` に戻してください。
"""

# %% role="with" show_code=true
FILE = DATA / "wages.csv"
TARGET = "wage"
FORCE_IN = []  # inputs that must stay --- ja --- 必ず残す説明変数
LOG = False  # True models log(TARGET) --- ja --- True なら TARGET の対数を使う
FINAL = False  # True opens the test rows --- ja --- True ならテストデータを使う
NEW_FILE = None  # a file of rows to predict --- ja --- 予測したい行のファイル
OPTIONS = dict()  # how to read the file --- ja --- ファイルの読み方

# %% [markdown] role="skip" tags=["notebook-only"]
r"""
<details><summary>All the arguments that OPTIONS can hold</summary>

| Example | Meaning |
|---|---|
| `drop=['name']` | Leave these columns out |
| `categories=['zone']` | These columns are factors, even if they hold numbers |
| `keep=['dose']` | These numbers are measurements, though they look like IDs or codes |
| `missing=['?', ('age', 999)]` | These cells mean "no value". A pair applies to one column |
| `not_missing=['NA']` | This word is a level, and does not mean "no value" |
| `means_none=[('rain', '')]` | These cells mean "none": 0 among numbers, and the level `none` in a factor |
| `skip_rows=[2, 41]` | Leave these rows out |
| `keep_rows=[41]` | These rows are cases, though they look like totals |
| `max_loss=0.5` | Missing inputs may cost this share of the rows. The default is a third |
| `match_case=True` | `aa` and `AA` are different levels |
| `decimal=','`, `sep=';'` | The decimal mark, and the character between cells |
| `encoding='cp1252'` | The encoding: `'utf-8'`, `'cp1252'` (Western) or `'cp932'` (Japanese) |
| `sheet='2024'`, `header_row=3` | The sheet, and the row with the columns' names |

</details>
--- ja ---
<details><summary>OPTIONS に書ける引数の一覧</summary>

| 例 | 意味 |
|---|---|
| `drop=['氏名']` | この列を除きます |
| `categories=['地域']` | 値が数値でも、カテゴリ変数として扱います |
| `keep=['用量']` | ID やコードのように見えても、測定値として使います |
| `missing=['欠席', ('年齢', 999)]` | このセルを欠測とします。列名との組にすると、その列だけが対象になります |
| `not_missing=['NA']` | この語を、欠測ではなく水準の名前として読みます |
| `means_none=[('降水量', '')]` | このセルを「なし」とします。数値の列では 0、カテゴリ変数では水準 `none` になります |
| `skip_rows=[2, 41]` | この行を除きます |
| `keep_rows=[41]` | 合計などの行に見えても、データとして使います |
| `max_loss=0.5` | 説明変数の欠測のために除いてよい行の割合です。既定値は 3 分の 1 です |
| `match_case=True` | `aa` と `AA` を別の水準とします |
| `decimal=','`、`sep=';'` | 小数点の記号と、セルの区切り文字です |
| `encoding='cp932'` | 文字コードです。`'utf-8'`、`'cp932'`（Shift_JIS）、`'cp1252'`（西欧）など |
| `sheet='2024'`、`header_row=3` | 読むシートと、列名のある行です |

</details>
"""

# %% [markdown]
r"""
The wages go through every step, whatever `LOG` and `FINAL` say. For your own file, leave both `False` until the text tells you otherwise. `FORCE_IN` names inputs that every model must contain, such as a treatment whose effect you want to estimate.
--- ja ---
賃金データでは、`LOG` と `FINAL` の値にかかわらず、すべての手順を実行します。自分のファイルでは、本文で指示があるまで、どちらも `False` にしておいてください。`FORCE_IN` には、効果を推定したい処置のように、どのモデルにも必ず入れる説明変数を指定します。
"""

# %% [markdown] role="skip"
r"""
### Check what was read
--- ja ---
### 読み込み結果を確かめる
"""

# %%
X, y = load_table(FILE, TARGET, dummies=False, row_names=True, **OPTIONS)
is_example = str(FILE) == str(DATA / "wages.csv") and TARGET == "wage"
first_and_last(X, y)

# %% [markdown]
r"""
`load_table` prints a summary of what it did. Read its first line. Is the number of rows right? Are the first and last rows real cases? No program can recognise every "Total" or "Pass mark", but you can. Rows are numbered as in a spreadsheet.

A row with a missing value is dropped. This can bias the result if those rows differ from the others, as when people with high wages refuse to answer. The next table shows each column's range: look for an impossible value. Note that 12% is read as 0.12.
--- ja ---
`load_table` は、行った処理の要約を表示します。まず 1 行目を読んでください。観測数は合っているでしょうか。最初と最後の行は、本当に 1 件ずつのデータでしょうか。「合計」や「合格点」のような行をプログラムがすべて見分けることはできませんが、人が見ればすぐに分かります。行番号は、表計算ソフトで開いたときと同じです。

欠測のある行は除かれます。賃金の高い人が回答を拒む場合のように、除かれた行がほかの行と違っていると、結果が偏ることがあります。次の表は各列の範囲です。ありえない値がないかを見てください。なお、12% は 0.12 として読まれます。
"""

# %%
overview(X, y)

# %% [markdown]
r"""
A column of text is a **factor**. As in chapter 6, it enters or leaves a model whole, and counts as one term. Numbers that are really labels, such as region codes, belong in `categories=`. A column that was computed from the target, or will be unknown when you predict, belongs in `drop=`: the searches would favour it, and the model would be useless.
--- ja ---
値が文字列の列は、**カテゴリ変数**（因子、factor）になります。第 6 章と同じく、カテゴリ変数は丸ごとモデルに出入りし、1 つの項と数えます。地域コードのように実はラベルである数値の列は、`categories=` に指定します。目的変数から計算した列や、予測の時点では手に入らない列は、`drop=` に指定します。そうした列は探索で選ばれやすいのですが、できたモデルは予測に使えません。
"""

# %% [markdown] role="slide"
r"""
### Set the test rows aside

A random third of the rows takes no part in any choice. Only then can it tell us how well the chosen model predicts new data.
--- ja ---
### テストデータを取り分ける

無作為に選んだ 3 分の 1 の行は、どの選択にも使いません。そうして初めて、選んだモデルが新しいデータをどのくらいよく予測するかを測れます。
"""

# %% role="with" show_code=true
test = hold_out(y)
X_train = X[~test]
y_train = y[~test]

# %% [markdown]
r"""
Whether a row is a test row depends only on its number in the file. So you may leave out rows or columns with `OPTIONS`, correct a cell, or add a column, and no test row becomes a training row. But do not sort the file, or add or delete rows in it, because that changes the draw.

A random split assumes that the rows are independent, and like those that you will predict. If they form a time series, or several describe one person, this chapter's errors can be too optimistic and its intervals too narrow. Such data must be split by time or by person, which this notebook does not do.
--- ja ---
どの行がテストデータになるかは、ファイルでの行番号だけで決まります。したがって、`OPTIONS` で行や列を除いても、セルを直しても、列を足しても、テストデータの行が訓練データに移ることはありません。ただし、ファイルの行を並べ替えたり、足したり消したりすると、分け方が変わるので避けてください。

無作為に分けてよいのは、各行が互いに独立で、これから予測する対象と同じ性質をもつ場合です。時系列だったり、同じ人の行が複数あったりすると、この章の誤差は楽観的に、信頼区間は狭くなりがちです。そのようなデータは時期や人を単位に分ける必要がありますが、このノートブックは対応していません。
"""

# %% [markdown] role="slide"
r"""
## 2. A first model

We cross-validate best subset, forward stepwise and backward stepwise, and choose the number of terms $k$ by the one-standard-error rule of chapter 8. **RMSE** is the square root of the mean squared error, and se is its standard error.
--- ja ---
## 2. 最初のモデル

最良部分集合選択、変数増加法、変数減少法をそれぞれ交差検証にかけ、項の数 $k$ を第 8 章の 1 標準誤差ルールで決めます。**RMSE** は平均 2 乗誤差の平方根です。
"""

# %% role="with"
first_searches = run_searches(X_train, y_train, FORCE_IN)
compare(first_searches)

# %% [markdown]
r"""
We take the search in the first row, which has the smallest RMSE. A difference between searches that is small beside their standard errors means little.

For the wages, the rule keeps one term, `occupation`. Look at the number of slopes too. The rule counts terms, so it favours a factor with many levels: this single term has 5{#slopes} slopes.
--- ja ---
RMSE が最小である、表の先頭の探索を採用します。探索どうしの差が標準誤差に比べて小さければ、その差にはあまり意味がありません。

賃金データでは、`occupation`（職種）の 1 項だけが残ります。係数の数にも注意してください。このルールは項を数えるので、水準の多いカテゴリ変数が有利になります。この 1 項には係数が 5{#slopes} 個あります。
"""

# %% folded=true
# Drawing: residuals against fitted values, and each row's influence --- ja --- 描画：当てはめ値に対する残差と、各行の影響


def _spreads(model):
    # The residuals' sd in the lowest and highest thirds of the fits --- ja --- 当てはめ値の下位と上位の 3 分の 1 での、残差の標準偏差
    order = np.argsort(model.fitted, kind="stable")
    lowest, _, highest = np.array_split(model.residuals.to_numpy()[order], 3)
    return lowest.std(), highest.std()


def _scatter_rows(ax, x, height, marked):
    ax.plot(x, height, "o", color=BLUE, alpha=0.45, markersize=4)
    ax.plot(x[marked], height[marked], "o", color=RED)
    # Each number on its own side, since the points may coincide --- ja --- 点が重なっても読めるよう、番号を別々の側に置く
    offsets = {"right": (-5, -4), "center": (0, 9), "left": (5, -4)}
    for row, side in zip(x[marked].sort_values().index, offsets):
        label = str(row).split()[0]
        point = (x[row], height[row])
        ax.annotate(label, point, offsets[side], textcoords="offset points", ha=side, color=RED)
    ax.margins(0.15)
    ax.locator_params(axis="x", nbins=5)
    ax.xaxis.set_major_formatter(_PLAIN_NUMBER)
    ax.yaxis.set_major_formatter(_PLAIN_NUMBER)


def residual_plots(model):
    cook = model.cooks_distance()
    top = cook.dropna().nlargest(3).index
    low, high = map(number, _spreads(model))

    def draw(fig):
        left, right = fig.subplots(1, 2, width_ratios=[3, 2])
        left.axhline(0, color=GREY, linewidth=1)
        _scatter_rows(left, model.fitted, model.residuals, top)
        _scatter_rows(right, model.leverage, cook, top)
        name = literal(model.fitted.name)
        left.set_xlabel(f"fitted {name} --- ja --- {name} の当てはめ値")
        left.set_ylabel("residual --- ja --- 残差")
        right.set_xlabel("leverage --- ja --- てこ比")
        right.set_ylabel("Cook's distance --- ja --- クックの距離")
        if model.rank > 1:
            fig.suptitle(
                f"residual sd: {low} in the lowest third of fits, {high} in the highest --- ja --- 残差の標準偏差：当てはめ値の下位 1/3 で {low}、上位 1/3 で {high}"
            )

    return picture(
        draw,
        alt_text="Residuals against fitted values, and Cook's distance against leverage. --- ja --- 当てはめ値に対する残差と、てこ比に対するクックの距離。",
    )


# %% [markdown] role="slide"
r"""
### Look at the residuals

RMSE says how large the errors are. The residuals show where they are, and so what to mend.

**Leverage** measures how unusual a row's inputs are. **Cook's distance** measures how far the fitted values would move without that row. The three largest distances have their row numbers.
--- ja ---
### 残差を見る

RMSE から分かるのは、誤差の大きさだけです。残差を見ると、どこで外れているか、何を直せばよいかが分かります。

**てこ比**（leverage）は、その行の説明変数の値がどのくらい珍しいかを表します。**クックの距離**（Cook's distance）は、その行を除くと当てはめ値がどのくらい動くかを表します。距離の大きい 3 行には、行番号を付けています。
"""

# %% role="with"
first_search = list(first_searches.values())[0]
first_terms = first_search.path.variables(first_search.cv.one_se)
first_model = Model(X_train[first_terms], y_train)
residual_plots(first_model)

# %% [markdown]
r"""
On the left, a good model gives a horizontal band of even width. A curve suggests that a square or a product of inputs is missing: add that column to your file. A fan means unequal variances, or **heteroscedasticity**. Often the spread of the errors is proportional to the target's mean, and then the logarithm of the target has a more even spread. The logarithm can also straighten a U-shaped curve.

The wages, in one stripe for each occupation, have two faults. First, the residuals fan out. Their standard deviation is 3.1{#low} in the third of the rows with the lowest fitted values, and 6.3{#high} in the third with the highest. So where the model predicts a high wage, it misses by twice as much as where it predicts a low one.

Second, the worker in row 172{#top}, who earns 44.5{#top_wage} dollars, is far from all the others. One extreme row can widen the standard error of cross-validation, and so make the rule too severe. Without this row, the rule would keep 3{#without} terms. But we have no reason to think the row wrong, so it stays.
--- ja ---
左の図では、良いモデルなら残差が一定の幅で水平に散らばります。曲がっていれば、説明変数の 2 乗や積が足りないのかもしれないので、その列をファイルに加えます。扇形に広がるのは、**不等分散**（heteroscedasticity）のしるしです。誤差のばらつきは目的変数の平均に比例することが多く、その場合は目的変数の対数をとると、ばらつきがそろいます。U 字形の曲がりも、対数をとるとなくなることがあります。

賃金データでは、職種ごとに点が縦に並び、2 つの問題が見えます。まず、残差が扇形に広がっています。その標準偏差は、当てはめ値が下位 3 分の 1 の行では 3.1{#low}、上位 3 分の 1 の行では 6.3{#high} です。つまり、賃金を高く予測するところでは、低く予測するところの 2 倍も外れます。

次に、時給 44.5{#top_wage} ドルの 172{#top} 行目が、ほかのどの行からも離れています。極端な行が 1 つあるだけで交差検証の標準誤差が大きくなり、ルールが項を削りすぎることがあります。この行がなければ、3{#without} 項が残ります。しかし、この行が誤りだと考える理由はないので、除きません。
"""


# %% claims=true
def _spread(model):
    parts = np.array_split(model.residuals.to_numpy()[np.argsort(model.fitted, kind="stable")], 3)
    return parts[0].std(), parts[2].std()


_top = first_model.cooks_distance().idxmax()
_without = list(run_searches(X_train.drop(_top), y_train.drop(_top)).values())[0].cv
assert list(first_model.X) == ["occupation"] and len(first_searches) == 3
assert _without.summary()["se"].max() < 0.7 * first_search.cv.summary()["se"].min()
quoted(low=_spread(first_model)[0], high=_spread(first_model)[1], slopes=first_model.rank - 1)
quoted(top=int(_top), top_wage=y[_top], without=_without.one_se)

# %% [markdown] role="slide"
r"""
## 3. Improve the model

For the wages we take the logarithm, which narrows the fan and pulls in large values, and we search again. If your residuals fan out or form a U, and your target is positive, set `LOG = True` and run all cells again. Otherwise the model stays as it was.
--- ja ---
## 3. モデルを改善する

賃金データでは対数をとり、探索をやり直します。対数をとると扇形の広がりが抑えられ、大きな値がほかの値に近づきます。自分のデータでも、残差が扇形か U 字形で、目的変数が正なら、`LOG = True` にして、すべてのセルを実行し直してください。`False` のままなら、モデルは変わりません。
"""

# %% role="with"
use_log = LOG or is_example
z_train = response(y, use_log)[~test]  # y, or log y --- ja --- y または log y
searches = run_searches(X_train, z_train, FORCE_IN) if use_log else first_searches
compare(searches)

# %% [markdown]
r"""
With the logarithm, this RMSE is in other units, so do not compare it with the first table. The rule now keeps 4{#k} terms for the wages. To overrule the search or its size, edit the next cell before you open the test rows.
--- ja ---
対数をとると RMSE の単位が変わるので、最初の表とは比べられません。賃金データでは、今度は 4{#k} 項が残ります。探索法やサイズを自分で決めたいときは、テストデータを使う前に次のセルを書き換えてください。
"""

# %%
search = list(searches.values())[0]
k = search.cv.one_se
terms = search.path.variables(k)
terms

# %% folded=true
# Drawing: the cross-validation error, and each size's coefficients --- ja --- 描画：交差検証誤差と、サイズごとの係数


def _slopes_to_show(path, sizes, X):
    # At most five of a factor's slopes and 18 in all, with their labels --- ja --- 表示する係数（1 つのカテゴリ変数につき 5 個、全体で 18 個まで）とそのラベル
    entering = dict.fromkeys(name for k in sizes for name in path.coef(k).index[1:])
    every_slope = path.coefs().columns.drop("Intercept")
    term_of = pd.Series(path.problem.design.term_of, every_slope)[list(entering)]
    labels = {}
    for name, j in term_of.groupby(term_of).head(5).head(18).items():
        term = X.columns[j]
        labels[name] = name if name == term else f"{term}: {name.removeprefix(term)}"
    return list(labels), list(labels.values())


def along_the_path(search, X):
    path = search.path
    curve = search.cv.summary()
    sizes = curve.index.intersection(path.index)
    chosen = search.cv.one_se
    shown, labels = _slopes_to_show(path, [chosen, *sizes], X)
    coefs = path.coefs().drop(columns="Intercept").loc[sizes]
    steps = X.select_dtypes("number").std().reindex(coefs.columns, fill_value=1)
    effects = coefs * steps
    rmse = np.sqrt(curve["mean"])
    lower = np.sqrt((curve["mean"] - curve["se"]).clip(0))
    upper = np.sqrt(curve["mean"] + curve["se"])
    # An overfitted model's huge coefficients must not squash the sensible ones. --- ja --- 過学習したモデルの巨大な係数で、ほかの棒がつぶれないようにする
    largest = effects[shown].abs().max(axis=1).fillna(0)
    sensible = max(upper.iloc[0], 2 * largest.loc[: search.cv.best].max())
    reach = 1.1 * (min(largest.max(), sensible) or 1)

    def stage(fig):
        left, right = fig.subplots(1, 2)
        left.plot(rmse, color=BLUE, marker="o")
        left.fill_between(curve.index, lower, upper, color=BLUE, alpha=0.18, linewidth=0)
        left.axhline(upper[search.cv.best], color=RED, linestyle="-.", linewidth=1.2)
        left.plot(chosen, rmse[chosen], "o", color=RED, markersize=13, fillstyle="none")
        left.set_xlim(sizes[0] - 0.5, sizes[-1] + 0.5)
        left.set_ylim(0, 1.2 * upper.iloc[0] or 1)
        left.set_xlabel("number of terms k --- ja --- 項の数 k")
        left.set_ylabel("cross-validation RMSE --- ja --- 交差検証の RMSE")
        left.locator_params(axis="x", integer=True, min_n_ticks=1)
        left.yaxis.set_major_formatter(_PLAIN_NUMBER)
        right.axvline(0, color=PALE, linewidth=1)
        right.set(xlim=(-reach, reach), xlabel="change in the fit --- ja --- 当てはめ値の変化")
        right.locator_params(axis="x", nbins=3)
        right.xaxis.set_major_formatter(_PLAIN_NUMBER)
        _name_rows(right, labels)

    def frame(left, right, k):
        left.axvline(k, **NOW)
        if shown:
            bars(right, effects.loc[k, shown], horizontal=True)
        if shown and k > sizes[0]:
            before = effects.loc[k - 1, shown].replace(0, np.nan)
            right.plot(before, range(len(shown)), "|", color=BLACK, markersize=14, mew=2)
        method = METHODS[path.method]
        slopes = len(path.coef(k)) - 1
        error = number(rmse[k])
        return f"{method}, k = {k}, slopes: {slopes}, RMSE {error} --- ja --- {method}、k = {k}、係数 {slopes} 個、RMSE {error}"

    return explore(
        frame,
        stage,
        k=sizes,
        start={"k": sizes[:2][-1]},
        height=max(3.6, 1.6 + 0.2 * len(shown)),
        key_frames=[{"k": max(chosen - 1, sizes[0])}, {"k": chosen}],
        alt_text="The cross-validation error against the number of terms, beside one model's slopes. --- ja --- 項の数に対する交差検証誤差と、そのサイズのモデルの係数。",
    )


# %% [markdown] role="slide"
r"""
### Along the path

> **Predict.** When a new term enters, what happens to the slopes of the earlier terms? Do they grow, shrink, or stay as they were?
--- ja ---
### パスをたどる

> **予想してみましょう。** 新しい項が入ると、すでに入っていた項の係数はどうなるでしょうか。大きくなるでしょうか、小さくなるでしょうか、変わらないでしょうか。
"""

# %% role="with"
along_the_path(search, X_train)

# %% [markdown]
r"""
On the left, the horizontal line is the smallest error plus one standard error, and the ring marks the first size that reaches it. A choice of $k = 0$ means that nothing was clearly better than the mean. On the right, a bar shows the change in the fitted value when a numeric input rises by one standard deviation, or a factor moves from its baseline to that level. Black ticks show the previous size.
--- ja ---
左の図の水平な線は「誤差の最小値 + 1 標準誤差」で、初めてそれ以下になるサイズに丸印を付けています。$k = 0$ が選ばれたら、平均より明らかに良いモデルはなかったという意味です。右の図の棒は、数値の説明変数が標準偏差 1 つ分増えたとき、あるいはカテゴリ変数が基準水準からその水準に変わったときの、当てはめ値の変化です。黒い縦線は、1 つ前のサイズでの値です。
"""

# %% [markdown] role="subslide"
r"""
<details><summary>Answer</summary>

All three can happen. They stay as they were if the new term is uncorrelated with the earlier ones. In the wages, `education` enters at $k = 3$, and the slope for services, against management, shrinks from −0.66{#before} to −0.51{#after}. Service workers have had less education than managers, and part of the gap is now credited to that. A slope's meaning depends on the other terms in the model.

![The wages at three terms: most bars for occupation are shorter than at two.](along_the_path.key_frames[0])

</details>
--- ja ---
<details><summary>答え</summary>

どれも起こりえます。変わらないのは、たとえば新しい項がそれまでの項と無相関のときです。賃金データでは $k = 3$ で `education` が入り、管理職（management）に対するサービス職（services）の係数が −0.66{#before} から −0.51{#after} に縮みます。サービス職は管理職より教育年数が短いので、賃金の差の一部が教育年数で説明されるようになるからです。係数の意味は、モデルにあるほかの項によって変わります。

![賃金データで項が 3 つのとき。職種の棒の多くが、2 つのときより短くなっています。](along_the_path.key_frames[0])

</details>
"""

# %% [markdown] role="slide"
r"""
### Check the new model
--- ja ---
### 新しいモデルを点検する
"""

# %% role="with"
model = Model(X_train[terms], y_train, use_log)
residual_plots(model)

# %% [markdown]
r"""
For the wages, the band is now nearly even. The residuals' standard deviation is 0.39{#log_low} in the lowest third of the fitted values, and 0.49{#log_high} in the highest. Row 172{#top} no longer dominates.
--- ja ---
賃金データでは、帯の幅がほぼそろいました。残差の標準偏差は、当てはめ値の下位 3 分の 1 で 0.39{#log_low}、上位 3 分の 1 で 0.49{#log_high} です。172{#top} 行目も突出しなくなりました。
"""

# %% folded=true
# Drawing: residuals against each numeric input --- ja --- 描画：数値の説明変数に対する残差


def against_inputs(model, X):
    numeric = X.select_dtypes("number")
    names = sorted(numeric, key=lambda name: name not in model.X)[:4]
    if not names:
        print("No input is numeric. --- ja --- 数値の説明変数はありません。")
        return None

    def draw(fig):
        axes = fig.subplots(1, len(names), sharey=True, squeeze=False)[0]
        for ax, name in zip(axes, names):
            points = pd.DataFrame({"x": X[name], "residual": model.residuals})
            fifth = np.ceil(5 * points["x"].rank(pct=True))
            means = points.groupby(fifth).mean()
            ax.axhline(0, color=GREY, linewidth=1)
            ax.plot(points["x"], points["residual"], "o", color=BLUE, alpha=0.25, markersize=4)
            ax.plot(means["x"], means["residual"], "s-", color=RED)
            ax.set_xlabel(_shortened(name))
            ax.locator_params(axis="x", nbins=3)
            ax.xaxis.set_major_formatter(_PLAIN_NUMBER)
        axes[0].set_ylabel("residual --- ja --- 残差")
        axes[0].yaxis.set_major_formatter(_PLAIN_NUMBER)

    return picture(
        draw,
        alt_text="Residuals against each numeric input, with their means in five groups. --- ja --- 数値の説明変数に対する残差と、5 つのグループごとの平均。",
    )


# %% [markdown] role="subslide"
r"""
A curve in one input can be invisible among the fitted values, which mix all the inputs. So plot the residuals against each numeric input too. The squares are their means in five groups. One square may stray from 0 by chance, so look for a smooth bend.
--- ja ---
当てはめ値にはすべての説明変数が混ざっているので、1 つの変数についての曲がりは見えないことがあります。そこで、数値の説明変数のそれぞれに対しても残差を描きます。四角は、5 つのグループごとの平均です。1 つだけなら偶然 0 から外れることもあるので、なめらかに曲がっていないかを見てください。
"""

# %% role="with"
against_inputs(model, X_train)

# %% [markdown]
r"""
The figure shows up to four inputs, the chosen ones first. For the wages, the means for `experience` form an arch: wages rise quickly in the first years of work, and then level off. The arch is low, but it is unlikely to be chance. Added to this model, the square of `experience` has a slope of −0.00054{#square}, with a 95% confidence interval from −0.00087{#square_low} to −0.00021{#square_high}. We chose the square after seeing the figure, so this interval is only a rough guide. In a real analysis we would now add that column to the file, and search again. Here we go on with the file as it is.

The next table lists the most influential rows.
--- ja ---
図には、選ばれた変数を優先して 4 つまでを示しています。賃金データでは、`experience`（経験年数）についての平均が山なりになっています。賃金は働き始めの数年で速く上がり、その後は頭打ちになるからです。低い山ですが、偶然とは考えにくいものです。このモデルに `experience` の 2 乗を加えると、その係数は −0.00054{#square}、95% 信頼区間は −0.00087{#square_low} から −0.00021{#square_high} です。ただし、図を見てから 2 乗を選んだので、この区間は目安にすぎません。実際の分析なら、ここでその列をファイルに加え、探索をやり直します。この章では、ファイルをそのままにして先へ進みます。

次の表は、影響の大きい行の一覧です。
"""

# %%
influential(model)

# %% [markdown]
r"""
Look these rows up in your file. A Cook's distance near or above 1, or far above the others, means that one row steers the fit. Correct a typing error, and use `skip_rows=` for a case outside the population that you study. Never remove a row merely because it fits badly: that makes every error look too small. In the wages, row 201{#cheapest} reports 1{#lowest} dollar an hour. We cannot check that, and its distance is far below 1, so it stays.
--- ja ---
これらの行を元のファイルで確かめましょう。クックの距離が 1 に近いか 1 を超えるとき、あるいはほかの行より飛び抜けて大きいときは、その 1 行が当てはめを左右しています。入力ミスなら直し、調べたい母集団に属さない行なら `skip_rows=` で除きます。当てはまりが悪いというだけの理由で除いてはいけません。誤差が実際より小さく見えてしまいます。賃金データでは、201{#cheapest} 行目の時給が 1{#lowest} ドルです。確かめる手段がなく、距離も 1 よりずっと小さいので、この行は残します。
"""

# %% folded=true
# Drawing: how often each term is chosen --- ja --- 描画：各項が選ばれる頻度


def how_often(choices, terms):
    shares = choices.mean().fillna(0).sort_values(ascending=False)
    names = list(dict.fromkeys([*terms, *shares.index[shares > 0]]))[:18]
    most = 100 * shares[names].sort_values(ascending=False)
    colours = [BLUE if name in terms else PALE for name in most.index]
    kinds = {
        "in the chosen model --- ja --- 選んだモデルの項": BLUE,
        "not in it --- ja --- それ以外の項": PALE,
    }

    def draw(fig):
        ax = fig.subplots()
        if names:
            bars(ax, most, colours, horizontal=True)
        _name_rows(ax, most.index)
        ax.set(
            xlim=(0, 100),
            xlabel="bootstrap samples that chose it (%) --- ja --- その項を選んだブートストラップ標本（%）",
        )
        legend(fig, {label: dict(color=colour, linewidth=8) for label, colour in kinds.items()})

    return picture(
        draw,
        height=max(3, 1.4 + 0.21 * len(names)),
        alt_text="The proportion of bootstrap samples in which each term was chosen. --- ja --- 各項が選ばれたブートストラップ標本の割合。",
    )


# %% [markdown] role="slide"
r"""
### Would you choose these terms again?

A **bootstrap sample** draws $N$ of the $N$ training rows, with replacement. We repeat the search on each of 100 samples.
--- ja ---
### もう一度選んでも同じ項になるか

**ブートストラップ標本**は、$N$ 行の訓練データから重複を許して $N$ 行を抜き出したものです。100 組の標本それぞれで探索をやり直します。
"""

# %% role="with"
choices = bootstrap_choices(search, X_train, z_train, k)
how_often(choices, terms)

# %% [markdown]
r"""
Each bar shows how often a term was selected, with $k$ held fixed. If a term of your model has a short bar, another sample might well have left it out. Several medium bars often mean that correlated inputs are replacing each other. These frequencies are not probabilities that a term is in the true model.

Long bars do not mean that the whole model is certain. For the wages, each of the four terms was chosen in at least 81%{#least_share} of the samples. But different samples miss different terms, so all four together were chosen in only 53%{#whole_share}.
--- ja ---
それぞれの棒は、$k$ を固定したときに、その項が選ばれた頻度です。モデルに入っているのに棒が短い項は、別の標本なら選ばれなかったかもしれません。中くらいの棒が並ぶときは、相関のある説明変数が交代で選ばれていることがよくあります。なお、この頻度は、その項が真のモデルに含まれる確率ではありません。

棒が長くても、モデル全体が確かだとは限りません。賃金データの 4 項は、どれも 81%{#least_share} 以上の標本で選ばれました。しかし、標本によって抜ける項が違うので、4 項がそろって選ばれたのは 53%{#whole_share} にすぎません。
"""

# %% [markdown] role="slide"
r"""
## 4. Use the test rows, once

When every choice is made, set `FINAL = True` and run all cells again. We compare the chosen model with one that has all the inputs, and with the training mean.
--- ja ---
## 4. テストデータを 1 回だけ使う

選択をすべて終えたら、`FINAL = True` にして、すべてのセルを実行し直します。選んだモデルを、すべての説明変数を使うモデル、および訓練データの平均と比べます。
"""

# %% role="with"
is_open = may_open(globals(), FINAL, FILE, TARGET, is_example)
full_model = Model(X_train, y_train, use_log) if is_open else None
errors = scores(model, full_model, X[test], y[test]) if is_open else shut()
errors

# %% [markdown]
r"""
This RMSE is in the target's own units, even with the logarithm. $R^2$ is 1 minus the ratio of two mean squared errors: that of the model, and that of predicting the training mean. It can be negative. The differences are paired row by row, as in chapter 8, and one under about two standard errors is weak evidence.

For the wages, the RMSE is 4.42{#rmse} dollars, and our first model would have had 4.80{#first_rmse}. That gain comes from the three extra terms, and not from the logarithm: without it, the same four terms give 4.39{#raw_rmse}. The logarithm helped in another way. It evened out the spread and tamed one row, so that the rule kept more terms. Using all the inputs would gain a further 0.12{#gain} ± 0.07{#gain_se}, which is under two standard errors.

If you now change something and run again, the test rows begin to steer your choices, and their error becomes optimistic.
--- ja ---
この RMSE の単位は、対数をとった場合でも目的変数と同じです。$R^2$ は、モデルの平均 2 乗誤差を、訓練データの平均で予測したときの平均 2 乗誤差で割り、1 から引いた値です。負になることもあります。差は第 8 章と同じく対応のある比較で求めており、標準誤差の 2 倍程度に届かなければ、弱い証拠にしかなりません。

賃金データの RMSE は 4.42{#rmse} ドルです。最初のモデルのままなら 4.80{#first_rmse} ドルでした。この改善は、項が 3 つ増えたことによるもので、対数をとったためではありません。対数をとらなくても、同じ 4 項なら 4.39{#raw_rmse} ドルになります。対数が役立ったのは別の点です。ばらつきがそろい、1 つの行の影響が抑えられたので、ルールがより多くの項を残しました。すべての説明変数を使うとさらに 0.12{#gain} ± 0.07{#gain_se} 改善しますが、これは標準誤差の 2 倍に届きません。

ここで何かを変えて実行し直すと、テストデータが選択に影響し始め、その誤差は楽観的になります。
"""

# %% [markdown] role="slide"
r"""
### Confidence intervals that survive the search

We fit the chosen terms to the test rows alone, which the search never saw.
--- ja ---
### 探索のあとでも使える信頼区間

選んだ項を、探索が見ていないテストデータだけに当てはめます。
"""

# %% role="with"
held_out = Model(X[test][terms], y[test], use_log) if is_open else None
coefficients(held_out, intervals=True) if is_open else shut()

# %% [markdown]
r"""
Confidence intervals computed on the training rows can contain the true value far less often than they claim (chapter 9). These use only the test rows, so the search cannot bias them. The true value here is the coefficient that the same terms would have in the whole population. They use **robust standard errors** (HC3), which allow the error variance to differ between rows. The 95% is approximate, and applies to each interval separately.

A coefficient describes an association, with the other terms held fixed, and not a cause. With the logarithm, each unit multiplies the prediction by $e^{\text{slope}}$: the slope of 0.093{#education} gives a factor of 1.10{#education_factor}, or about 10% more for each year of education. A dash means that the test rows cannot determine the value, as when a level is rare.

A term that the search left out may still matter. The search did not choose `gender` for the wages. Yet if we add it to the four terms on the test rows, the slope for men is 0.38{#gender}, with an interval from 0.24{#gender_low} to 0.53{#gender_high}. So never report that an input has no effect because it was not selected.
--- ja ---
訓練データで計算した信頼区間は、真の値を含む確率（被覆確率）が名目よりずっと低くなることがあります（第 9 章）。ここではテストデータだけを使うので、探索による偏りは生じません。ここでの真の値とは、同じ項を母集団全体に当てはめたときの係数です。区間には、誤差の分散が行ごとに違ってもよい**頑健標準誤差**（robust standard error、HC3）を使っています。95% は近似値で、区間 1 つずつについての値です。

係数が表すのは、ほかの項を固定したときの関連であり、因果関係ではありません。対数をとった場合は、1 単位増えるごとに予測値が $e^{\text{係数}}$ 倍になります。係数が 0.093{#education} なら 1.10{#education_factor} 倍で、教育年数 1 年あたり約 10% 増えるという意味です。「–」は、水準がまれであるなどの理由で、テストデータからは値が決まらないことを示します。

探索で選ばれなかった項が、無関係だとは限りません。賃金データでは `gender`（性別）は選ばれませんでした。ところが、テストデータで 4 項にこれを加えると、男性の係数は 0.38{#gender}、信頼区間は 0.24{#gender_low} から 0.53{#gender_high} になります。選ばれなかったことを理由に「効果がない」と報告してはいけません。
"""

# %% [markdown] role="slide"
r"""
## 5. Refit, and predict

With the testing done, every row can help to estimate the coefficients.
--- ja ---
## 5. 当てはめ直して予測する

評価が済んだので、係数の推定にすべての行を使えます。
"""

# %% role="with"
final = Model(X[terms], y, use_log) if is_open else None
coefficients(final) if is_open else shut()

# %% [markdown]
r"""
The test RMSE remains our estimate of the error. It tends to be slightly too large, because this model has learnt from more rows.

To predict, set `NEW_FILE` to a file that has the chosen columns. A copy with the predictions is saved beside it, row for row. A row with a missing value or an unknown level gets a remark instead. If an error suggests an argument for this file, add it to the call below.

A predicted logarithm $\hat z$ gives $e^{\hat z}$, which falls short of the target's mean. So we multiply it by the mean of $e^{\text{residual}}$. This is called **smearing**, and assumes that the residuals have the same distribution at every fitted value.
--- ja ---
誤差の推定値には、先ほどのテストデータの RMSE を使います。このモデルはより多くの行から学習しているので、この値はやや大きめになりがちです。

予測するには、選ばれた列をもつファイルを `NEW_FILE` に指定します。行の並びはそのままで予測値を付けた表が、同じフォルダに保存されます。欠測や未知の水準がある行には、予測値の代わりに備考が付きます。このファイルについてのエラーに引数が示されたら、下の呼び出しに書き足してください。

対数の予測値 $\hat z$ を $e^{\hat z}$ に戻すだけでは、目的変数の平均より小さくなります。そこで、$e^{\text{残差}}$ の平均を掛けます。この方法は**スミアリング**（smearing）と呼ばれ、残差の分布が当てはめ値によらず同じであることを仮定しています。
"""

# %%
predict_file(final, NEW_FILE) if is_open else shut()

# %% folded=true
# Layout: the analysis as a paragraph --- ja --- 表示：分析を 1 つの段落にまとめる


def _about_the_search(X, searches, search, model, held_out):
    target = model.fitted.name
    train = len(model.y)
    test = len(held_out.y)
    yield f"We modelled {target} with {train:,} training rows, and kept {test:,} random rows for a test. --- ja --- {target} のモデルを訓練データ {train:,} 行で選び、無作為に取り分けた {test:,} 行でテストしました。"
    if model.log:
        yield "We took the logarithm after seeing a first model's residuals. --- ja --- 対数をとることは、最初のモデルの残差を見てから決めました。"

    p = X.shape[1]
    forced = search.path.index[0]
    folds = search.cv.errors.shape[1]
    yield f"Among {p} candidate terms ({forced} forced in), we compared {len(searches)} searches by {folds}-fold cross-validation. --- ja --- 候補は {p} 項（うち必須 {forced} 項）で、{len(searches)} 通りの探索を {folds} 分割交差検証で比べました。"

    method = METHODS[search.path.method]
    k = model.X.shape[1]
    terms = ", ".join(model.X) or "none --- ja --- なし"
    rule = "the one-standard-error rule --- ja --- 1 標準誤差ルール"
    if k != search.cv.one_se:
        rule = "our own judgement --- ja --- 分析者の判断"
    yield f"We took {method}, with k = {k} by {rule}. Its terms are: {terms}. --- ja --- {method}を採用し、{rule}で k = {k} としました。選ばれた項：{terms}。"


def _about_stability(choices, terms):
    is_same = (choices == choices.columns.isin(terms)).all(axis=1)
    yield f"The same set of terms was chosen in {is_same.sum()} of {len(choices)} bootstrap samples. --- ja --- {len(choices)} 組のブートストラップ標本のうち {is_same.sum()} 組で、同じ項の組が選ばれました。"
    others = choices.drop(columns=terms).sum()
    if others.any():
        yield f"Of the terms left out, {others.idxmax()} was chosen most often, in {others.max()} samples. --- ja --- モデルに入らなかった項で最も多く選ばれたのは {others.idxmax()}（{others.max()} 組）です。"


def _about_the_test(errors, held_out):
    rmse, se = errors.iloc[0, :2]
    mean = errors.iloc[-1, 0]
    yield f"The test RMSE, in the units of {held_out.y.name}, is {rmse} (standard error {se}), against {mean} for the mean alone. --- ja --- テストデータの RMSE は、{held_out.y.name} の単位で {rmse}（標準誤差 {se}）で、平均だけで予測すると {mean} です。"
    yield "The table in section 4 gives every coefficient with its 95% confidence interval, from the test rows alone. --- ja --- テストデータだけから求めたすべての係数と 95% 信頼区間は、第 4 節の表のとおりです。"
    if held_out.factors:
        yield f"Its baselines are: {baselines(held_out)}. --- ja --- その基準水準は {baselines(held_out)} です。"


def report(X, searches, search, model, choices, errors, held_out):
    terms = list(model.X)
    sentences = list(_about_the_search(X, searches, search, model, held_out))
    if (
        len(terms) > search.path.index[0]
    ):  # the search chose something --- ja --- 探索が項を選んだとき
        sentences += _about_stability(choices, terms)
    sentences += _about_the_test(errors, held_out)
    text = escape(" ".join(sentences))
    return HTML(f"<p class='tex2jax_ignore mathjax_ignore'>{text}</p>")


# %% [markdown] role="slide"
r"""
## 6. Report the model

As chapter 9 advises, say how you searched, and take the error and the intervals from the test rows.
--- ja ---
## 6. モデルを報告する

第 9 章で述べたとおり、どのように探索したかを書き、誤差と信頼区間はテストデータから求めます。
"""

# %% role="with"
report(X, searches, search, model, choices, errors, held_out) if is_open else shut()

# %% [markdown]
r"""
Publish the whole table of coefficients with this paragraph. A list of only the significant slopes would mislead: it hides their sizes, and which levels of a factor appear in it depends on the arbitrary baseline.

Then add what only you know: where the data came from, which rows and columns you left out, and what else you tried.
--- ja ---
この段落には、係数の表の全体を添えてください。有意な係数だけを並べると、誤解を招きます。係数の大きさが伝わりませんし、カテゴリ変数のどの水準が有意になるかは、基準水準の選び方しだいだからです。

さらに、データの出典、除いた行や列、ほかに試したことなど、分析した本人にしか分からないことを書き足してください。
"""

# %% claims=true
assert (
    terms == ["education", "experience", "occupation", "union"] and (choices.sum(axis=1) == k).all()
)
assert set(search.path.variables(3)) - set(search.path.variables(2)) == {"education"}
_before, _after = search.path.coefs()["occupationservices"].loc[2:3]
quoted(k=k, before=_before, after=_after, log_low=_spread(model)[0], log_high=_spread(model)[1])
assert model.cooks_distance().idxmax() != _top and model.cooks_distance().max() < 0.1
quoted(cheapest=int(model.cooks_distance().idxmax()), lowest=y[model.cooks_distance().idxmax()])
_gain, _gain_se = errors.iloc[1, -2:].astype(float)
_rmse = [np.sqrt(np.mean((y[test] - fit.predict(X[test])) ** 2)) for fit in (model, first_model)]
quoted(rmse=_rmse[0], first_rmse=_rmse[1], gain=-_gain, gain_se=_gain_se)
quoted(education=held_out.coef["education"], education_factor=np.exp(held_out.coef["education"]))
_raw = Model(X_train[terms], y_train)
quoted(raw_rmse=np.sqrt(np.mean((y[test] - _raw.predict(X[test])) ** 2)))
assert -_gain < 2 * _gain_se and round(_spread(first_model)[1] / _spread(first_model)[0]) == 2
_years = X_train.groupby("occupation", observed=True)["education"].mean()
assert _years["services"] < _years["management"]
_squared = Model(X_train[terms].assign(square=X_train["experience"] ** 2), y_train, True)
_square = _squared.intervals().loc["square"]
quoted(square=_square["coef"], square_low=_square["low"], square_high=_square["high"])
_arch = model.residuals.groupby(np.ceil(5 * X_train["experience"].rank(pct=True))).mean()
assert max(_arch.iloc[0], _arch.iloc[-1]) < 0 < _arch.iloc[1:-1].mean()
quoted(least_share=choices[terms].mean().min(), whole_share=choices[terms].all(axis=1).mean())
_gender = Model(X[test][[*terms, "gender"]], y[test], True).intervals().loc["gender: male"]
quoted(gender=_gender["coef"], gender_low=_gender["low"], gender_high=_gender["high"])
assert np.allclose(model.coef, search.path.coef(k))
assert set(model.y.index).isdisjoint(held_out.y.index) and len(final.y) == len(y)

# %% [markdown] role="slide"
r"""
## Take-aways

- Check what was read before you fit anything.
- Make every choice on the training rows, and act on what the residuals show.
- Use the test rows once, and report the search with the result.
--- ja ---
## まとめ

- 当てはめる前に、読み込み結果を確かめます。
- 選択はすべて訓練データで行い、残差から分かったことをモデルに反映させます。
- テストデータは 1 回だけ使い、結果とともに探索の方法を報告します。
"""

# %% [markdown] role="skip"
r"""
## Check your understanding

**1.** The test error disappoints you. You try another $k$, and it improves. Which number do you report?

<details><summary>Answer</summary>

The first, or both with an explanation. The second model was chosen by the test rows, and only new data can judge it fairly.

</details>
--- ja ---
## 理解度チェック

**1.** テスト誤差が期待外れだったので別の $k$ を試したところ、改善しました。どちらの値を報告すべきでしょうか。

<details><summary>答え</summary>

最初の値です。あるいは、経緯を添えて両方を報告します。2 つ目のモデルはテストデータで選んだものなので、公正に評価するには新しいデータが必要です。

</details>
"""

# %% [markdown] role="skip"
r"""
**2.** A chosen term's confidence interval includes 0. Has something gone wrong?

<details><summary>Answer</summary>

No. The search may have chosen it partly by chance, or a third of the rows may be too few to show its effect. The interval shows how large an effect is still possible.

</details>
--- ja ---
**2.** 選ばれた項の信頼区間が 0 を含んでいます。何かがおかしいのでしょうか。

<details><summary>答え</summary>

おかしくはありません。その項は、偶然も手伝って選ばれたのかもしれません。あるいは、全体の 3 分の 1 の行では、効果を示すのに足りないのかもしれません。どのくらいの効果までありうるかは、区間から分かります。

</details>
"""

# %% [markdown] role="skip"
r"""
**3.** Your file has thousands of columns. May you first keep the fifty that are most correlated with the target, and then run this notebook?

<details><summary>Answer</summary>

No. That screening would have seen the test rows and every fold, which is the mistake of chapter 9. Dropping columns without looking at the target's values is safe.

</details>
--- ja ---
**3.** ファイルに数千の列があります。先に目的変数との相関が強い 50 列に絞り、それからこのノートブックを実行してもよいでしょうか。

<details><summary>答え</summary>

いけません。その絞り込みはテストデータもすべてのフォールドも見ており、第 9 章で扱った誤りそのものです。目的変数の値を見ずに列を除くのであれば、問題ありません。

</details>
"""

# %% [markdown] role="skip"
r"""
**Next:** [11. A preview of shrinkage](11_shrinkage_preview.ipynb) turns from selecting coefficients to shrinking them.
--- ja ---
**次の章**：[11. 縮小推定入門](11_shrinkage_preview.ipynb)では、変数を選ぶだけでなく、係数を縮小します。
"""
