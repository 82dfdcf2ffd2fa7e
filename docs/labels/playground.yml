# Buttons and the editor
edit: { en: Edit, ja: 編集, zh: 编辑 }
run: { en: Run, ja: 実行, zh: 运行 }
check: { en: Check, ja: 答え合わせ, zh: 检查 }
stop: { en: Stop, ja: 停止, zh: 停止 }
reset: { en: Reset, ja: リセット, zh: 重置 }
undo: { en: Undo reset, ja: リセットを取り消す, zh: 撤销重置 }
editor: { en: Python code, ja: Python コード, zh: Python 代码 }
output: { en: Output, ja: 出力, zh: 输出 }
keys:
  en: Ctrl+Enter runs. Esc, then Tab, leaves the editor.
  ja: Ctrl+Enter で実行。Esc のあと Tab で移動。
  zh: Ctrl+Enter 运行；先按 Esc 再按 Tab 可离开。

# How a run is going
loading:
  en: Loading Python…
  ja: Python を読み込んでいます…
  zh: 正在加载 Python…
running: { en: Running…, ja: 実行中…, zh: 正在运行… }
finished: { en: Finished., ja: 実行しました。, zh: 运行结束。 }
silent:
  en: Finished, with no output. Use `print` to see a value.
  ja: 実行しましたが、出力はありません。値を見るには `print` を使います。
  zh: 运行结束，没有输出。要查看某个值，可以用 `print`。
stopped: { en: Stopped., ja: 停止しました。, zh: 已停止。 }
cut:
  en: The output was too long, and the rest is not shown.
  ja: 出力が長すぎるため、これ以降は表示しません。
  zh: 输出过长，后面的内容不再显示。

# What went wrong
not_loaded:
  en: Python could not be loaded. Check your connection, then press the button again.
  ja: Python を読み込めませんでした。通信状況を確認して、もう一度ボタンを押してください。
  zh: Python 加载失败。请检查网络连接，然后再按一次按钮。
crashed:
  en: Python ended unexpectedly, perhaps for lack of memory. The next run starts afresh.
  ja: Python が異常終了しました。メモリ不足かもしれません。そのまま再実行できます。
  zh: Python 意外退出，可能是内存不足。可以直接重新运行。
not_saved:
  en: This browser is not saving your edits. Copy them before you leave the page.
  ja: このブラウザでは編集内容を保存できません。ページを離れる前にコピーしてください。
  zh: 浏览器无法保存你的修改，离开本页前请先复制代码。
error: { en: "Error:", ja: エラー：, zh: 出错了： }
error_at:
  en: "Error on line {line}:"
  ja: "{line} 行目でエラー："
  zh: 第 {line} 行出错：
no_input:
  en: Line {line} calls `input()`, which cannot read the keyboard here. Write the value in the code instead, as in `x = 1.65`.
  ja: "{line} 行目の `input()` は、このページでは使えません。`x = 1.65` のように、値をコードに直接書いてください。"
  zh: 第 {line} 行的 `input()` 在本页无法读取键盘输入。请把值直接写在代码里，例如 `x = 1.65`。
no_module:
  en: "`{name}` is not available in the page. Here you have the standard library, and `gaussian` on single numbers."
  ja: このページでは `{name}` を使えません。使えるのは標準ライブラリと、配列を除く `gaussian` の機能です。
  zh: 本页无法使用 `{name}`，只能使用标准库，以及 `gaussian` 中不涉及数组的功能。
full_width:
  en: Line {line} has a full-width or look-alike character (`{character}`). Such characters were read as ASCII here, but Python on your own computer will refuse them.
  ja: "{line} 行目に全角などの文字（`{character}`）があります。ここでは半角に読み替えましたが、手元の Python ではエラーになります。"
  zh: 第 {line} 行有全角或形近字符（`{character}`）。这里已按英文半角字符处理，但在你自己的电脑上 Python 会报错。
slip_ln:
  en: The natural logarithm is `math.log`.
  ja: 自然対数は `math.log` と書きます。
  zh: 自然对数要写成 `math.log`。
slip_math:
  en: Write `math.{name}`, after `import math`.
  ja: "`import math` のあとで、`math.{name}` と書きます。"
  zh: 请先 `import math`，再写成 `math.{name}`。
slip_power:
  en: A power is `**`, not `^`.
  ja: べき乗は `^` ではなく `**` です。
  zh: 乘方要用 `**`，不是 `^`。
slip_times:
  en: Write every `*`, as in `2 * math.pi * v`.
  ja: 掛け算の `*` は省略できません。`2 * math.pi * v` のように書きます。
  zh: 乘号 `*` 不能省略，如 `2 * math.pi * v`。
slip_call:
  en: A function needs brackets to be called, as in `random.random()`.
  ja: 関数を呼び出すには、`random.random()` のように括弧が必要です。
  zh: 调用函数要加括号，如 `random.random()`。
