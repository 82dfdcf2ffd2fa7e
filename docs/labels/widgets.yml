# A letter between stars is set as a variable.
failed:
  en: This figure did not load. Check your connection and reload the page.
  ja: この図を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
  zh: 这张图加载失败。请检查网络后刷新页面。

lens_title:
  en: The area lens
  ja: 面積の虫めがね
  zh: 面积放大镜
lens_help:
  en: >-
    Drag the cell to move it, and its round handle to resize it. As the cell shrinks, its image
    fills the dashed parallelogram and the ratio of the areas closes on 2π/*u*.
  ja: セルをドラッグすると位置が、丸いつまみをドラッグすると大きさが変わります。セルを小さくするほど像は破線の平行四辺形に重なり、面積比は 2π/*u* に近づきます。
  zh: 拖动小方格可以移动它，拖动圆形手柄可以改变大小。方格越小，它的像就越贴合虚线所示的平行四边形，面积比也越接近 2π/*u*。
square:
  en: The cell
  ja: セル
  zh: 小方格
plane:
  en: Its image
  ja: セルの像
  zh: 方格的像
magnified:
  en: Magnified
  ja: 拡大図
  zh: 放大
side:
  en: Side
  ja: 一辺
  zh: 边长
measured:
  en: Curved image ÷ cell
  ja: 面積比（曲がった像）
  zh: 弯曲的像÷方格（实测）
predicted:
  en: Parallelogram ÷ cell = 2π/*u*
  ja: 面積比（平行四辺形）＝2π/*u*
  zh: 平行四边形÷方格＝2π/*u*
gap:
  en: Difference
  ja: 相対誤差
  zh: 相对误差

slicer_title:
  en: The independence slicer
  ja: 断面で見る独立性
  zh: 用切片看独立性
slicer_help:
  en: >-
    Drag the slice across the cloud. If *x* tells you nothing about *y*, the histogram keeps its
    shape. Then switch the radius and try again. Only some of the points are drawn.
  ja: 帯を左右にドラッグしてみてください。*x* が *y* の手がかりにならないなら、ヒストグラムの形は変わりません。次に、半径の式を切り替えて同じことを試しましょう。図に描いてあるのは点の一部だけです。
  zh: 左右拖动切片。如果 *x* 不提供关于 *y* 的任何信息，直方图的形状就不会变。然后换一种半径再试试。图中只画出了一部分点。
slicer_picture:
  en: A cloud of points with a vertical slice, and the histogram of y in that slice
  ja: 点群を縦に切る帯と、帯の中の y のヒストグラム
  zh: 点云上的竖直切片，以及切片内 y 的直方图
histogram:
  en: "*y* in the slice"
  ja: 帯の中の *y*
  zh: 切片内的 *y*
bell:
  en: Standard normal
  ja: 標準正規分布
  zh: 标准正态分布
radius:
  en: Radius
  ja: 半径
  zh: 半径
normal_cloud:
  en: Normal cloud
  ja: 正規分布の点群
  zh: 正态点云
disc:
  en: Disc
  ja: 円板
  zh: 圆盘
deviation:
  en: Standard deviation of *y* in the slice
  ja: 帯の中の *y* の標準偏差
  zh: 切片内 *y* 的标准差
count:
  en: Points in the slice
  ja: 帯の中の点の数
  zh: 切片内的点数
whole:
  en: Over the whole cloud
  ja: すべての点での相関係数
  zh: 全部点的相关系数

flow_title:
  en: From the square to the bell
  ja: 正方形から釣鐘曲線へ
  zh: 从正方形到钟形曲线
flow_help:
  en: Press the button, or drag the slider.
  ja: ボタンを押すか、スライダーを左右に動かしてみてください。
  zh: 点击按钮，或者来回拖动滑块。
flow_picture:
  en: Points in a square, the round cloud that they move to, and their pile under the bell curve
  ja: 正方形の中の点と、その行き先の丸い点群、そして釣鐘曲線の形に積もった点
  zh: 正方形内的点、它们变成的圆形点云，以及在钟形曲线下堆起的点
flow_square:
  en: Scatter 1,200 uniform points (*u*, *v*).
  ja: 1,200 個の点 (*u*, *v*) を一様に散らします。
  zh: 均匀地撒下 1200 个点 (*u*, *v*)。
flow_cloud:
  en: Turn *u* into a radius and *v* into an angle, making a round cloud. The orange strip becomes its rim.
  ja: "*u* を半径に、*v* を角度に変えると、丸い点群になります。オレンジ色の帯は外縁に移ります。"
  zh: 把 *u* 变成半径，*v* 变成角度，得到一团圆形的点云。橙色窄条成了它的外缘。
flow_pile:
  en: Keep only *x*. The points pile up into the bell.
  ja: "*x* だけを残すと、点は釣鐘の形に積もります。"
  zh: 只保留 *x*，这些点便堆成了钟形。
play:
  en: Play
  ja: 再生
  zh: 播放
pause:
  en: Pause
  ja: 一時停止
  zh: 暂停
next:
  en: Next step
  ja: 次へ
  zh: 下一步
progress:
  en: Progress
  ja: 再生位置
  zh: 进度

histogram_title:
  en: Your own draws
  ja: 自分で実験する
  zh: 自己抽一抽
histogram_help:
  en: >-
    Each experiment starts with 100 draws. Add more, then narrow the bars, and watch them settle on
    the line. The orange area is the share of the draws in the interval.
  ja: どの実験も、100 回行った状態から始まります。回数を増やしてから棒を細くして、棒の上端が線に近づく様子を見てください。オレンジ色の面積が、区間に入った割合です。
  zh: 每种实验开始时都已做了 100 次。请增加次数，再调小组距，看长条的顶端怎样贴近图中的线。橙色部分的面积就是落在区间内的频率。
histogram_picture:
  en: A histogram of your draws, and the density that it approaches
  ja: 実験結果のヒストグラムと、それが近づいていく密度
  zh: 实验结果的直方图，以及它所趋近的密度曲线
draw_more:
  en: Draw more
  ja: 回数を増やす
  zh: 增加次数
start_again:
  en: Clear
  ja: 消去
  zh: 清空
bar_width:
  en: Bar width
  ja: 棒の幅
  zh: 组距
interval_from:
  en: From
  ja: 区間の左端
  zh: 区间左端
interval_to:
  en: To
  ja: 区間の右端
  zh: 区间右端
draws:
  en: Draws
  ja: 回数
  zh: 次数
orange_area:
  en: Area of the orange bars
  ja: オレンジ色の棒の面積
  zh: 橙色长条的面积
curve_area:
  en: Area under the line there
  ja: 同じ区間の線の下の面積
  zh: 同一区间内线下的面积
draws_mean:
  en: Mean
  ja: 平均
  zh: 均值
draws_deviation:
  en: Standard deviation
  ja: 標準偏差
  zh: 标准差
experiment:
  en: What to draw
  ja: 実験の種類
  zh: 实验的种类
larger:
  en: Larger of two
  ja: 大きいほう
  zh: 取较大者
uniform:
  en: Uniform
  ja: 一様
  zh: 均匀分布
normal:
  en: Normal
  ja: 正規
  zh: 正态分布
