<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>wg</name>
    <message>
        <source>Headline figures</source>
        <translation>主要な数値</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>デバイスを検索しています…</translation>
    </message>
    <message>
        <source>This run has no figures for this chart. The table has all that it does have.</source>
        <translation>この測定には、このグラフの数値がありません。ある数値はすべて「表」で見られます。</translation>
    </message>
    <message>
        <source>This run has no %1 figures.</source>
        <translation>この測定には「%1」の数値がありません。</translation>
    </message>
    <message>
        <source>Figures appear here as they are verified.</source>
        <translation>検証が済んだ数値から、ここに表示します。</translation>
    </message>
    <message>
        <source>Press Run, and the verified figures are charted here.</source>
        <translation>「実行」を押すと、検証済みの数値をここにグラフで表示します。</translation>
    </message>
    <message>
        <source>%1 More under Explanation.</source>
        <translation>%1 詳しくは「解説」を参照してください。</translation>
    </message>
    <message>
        <source>figures for one card</source>
        <translation>カード 1 枚あたりの数値</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Reference cards</source>
        <translation>参照カード</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 件の測定</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Compare with: %1</source>
        <translation>比較対象: %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A pasted log</source>
        <translation>貼り付けたログ</translation>
    </message>
    <message>
        <source>More from the history</source>
        <translation>履歴から選ぶ</translation>
    </message>
    <message>
        <source>Pick runs from the history</source>
        <translation>履歴から測定を選ぶ</translation>
    </message>
    <message>
        <source>Set two to six runs side by side</source>
        <translation>2～6 件の測定を並べて比較</translation>
    </message>
    <message>
        <source>Choose a reference card or an earlier run under &quot;Compare with&quot;, above. This page then shows every common figure with its ratio, and the device fields that differ.</source>
        <translation>上の「比較対象」で、参照カードか以前の測定を選んでください。共通する数値とその比、仕様の相違点をここに表示します。</translation>
    </message>
    <message>
        <source>For a card that you no longer have, or someone else&apos;s, paste its log or a whole web page with Ctrl+V, or drop a file here. Warpgauge reads %1.</source>
        <translation>手元にないカードやほかの人のカードは、ログや Web ページ全体を Ctrl+V で貼り付けるか、ファイルをここにドロップしてください。%1 を読み取れます。</translation>
    </message>
    <message>
        <source>The runs</source>
        <translation>比較する測定</translation>
    </message>
    <message>
        <source>Figures and fields side by side</source>
        <translation>数値と仕様の比較</translation>
    </message>
    <message>
        <source>Device or run</source>
        <translation>デバイスまたは測定</translation>
    </message>
    <message>
        <source>Search fields</source>
        <translation>仕様を検索</translation>
    </message>
    <message>
        <source>Device fields</source>
        <translation>デバイスの仕様</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the fields as text</source>
        <translation>仕様をテキストとしてコピー</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>明確な差なし</translation>
    </message>
    <message>
        <source>Open results or logs</source>
        <translation>結果やログを開く</translation>
    </message>
    <message>
        <source>There is nothing on show yet.</source>
        <translation>まだ何も表示していません。</translation>
    </message>
    <message>
        <source>Copied a picture of %1.</source>
        <translation>「%1」の画像をコピーしました。</translation>
    </message>
    <message>
        <source>Copied as Markdown.</source>
        <translation>Markdown としてコピーしました。</translation>
    </message>
    <message>
        <source>Copied what a bug report needs.</source>
        <translation>不具合の報告に必要な情報をコピーしました。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>A run of %1 failed, so its figures were left out.</source>
        <translation>%1 の実行が失敗しているため、その数値は除外しました。</translation>
    </message>
    <message>
        <source>There are more warnings than these.</source>
        <translation>警告はほかにもあります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a history id.</source>
        <translation>「%1」は履歴 ID ではありません。</translation>
    </message>
    <message>
        <source>The history has no run &quot;%1&quot;. See the ids with: warpgauge history</source>
        <translation>履歴に測定「%1」はありません。ID を見るには: warpgauge history</translation>
    </message>
    <message>
        <source>%1 holds %2 runs, not one. Add them with: warpgauge import</source>
        <translation>%1 には測定が 1 件ではなく %2 件あります。追加するには: warpgauge import</translation>
    </message>
    <message>
        <source>The run %1 is still being measured. Try again when it has finished.</source>
        <translation>測定 %1 はまだ実行中です。終わってからやり直してください。</translation>
    </message>
    <message>
        <source>Search by card, label or date</source>
        <translation>カード、ラベル、日付で検索</translation>
    </message>
    <message>
        <source>And %1 more; &quot;warpgauge history&quot; lists them all.</source>
        <translation>ほかに %1 件あります。&quot;warpgauge history&quot; ですべて表示できます。</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>該当する測定はありません。</translation>
    </message>
    <message>
        <source>Every run that you measure or import is kept here.</source>
        <translation>実行した測定と取り込んだ測定は、すべてここに残ります。</translation>
    </message>
    <message>
        <source>Select two to six runs, with Ctrl or Shift, to compare them.</source>
        <translation>Ctrl か Shift で 2～6 件の測定を選ぶと比較できます。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>A name for this run, such as &quot;after the new paste&quot;:</source>
        <translation>この測定の名前（例:「グリス交換後」）:</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Add to the history</source>
        <translation>履歴に追加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Found one device</source>
        <translation>デバイスが 1 台見つかりました</translation>
    </message>
    <message>
        <source>Found %1 devices</source>
        <translation>デバイスが %1 台見つかりました</translation>
    </message>
    <message>
        <source>The text does not name this card. Type its name here.</source>
        <translation>テキストにカードの名前がありません。ここに入力してください。</translation>
    </message>
    <message>
        <source>Name of the card</source>
        <translation>カードの名前</translation>
    </message>
    <message>
        <source>%1 device fields</source>
        <translation>仕様 %1 項目</translation>
    </message>
    <message>
        <source>There is not enough memory for this many particles.</source>
        <translation>この粒子数にはメモリが足りません。</translation>
    </message>
    <message>
        <source>Run quick</source>
        <translation>クイック測定</translation>
    </message>
    <message>
        <source>Every benchmark, briefly</source>
        <translation>すべてのベンチマークを短時間で測定します</translation>
    </message>
    <message>
        <source>Run full</source>
        <translation>フル測定</translation>
    </message>
    <message>
        <source>Every size, for some minutes</source>
        <translation>すべてのサイズを数分かけて測定します</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stop, and keep what has finished</source>
        <translation>中止して、終わった分を残します</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>A picture of this page, composed for posting</source>
        <translation>このページを投稿用の画像にします</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A picture, a report or the results</source>
        <translation>画像、レポート、結果を保存します</translation>
    </message>
    <message>
        <source>Open results or logs…</source>
        <translation>結果やログを開く…</translation>
    </message>
    <message>
        <source>Paste a log</source>
        <translation>ログを貼り付け</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdown としてコピー</translation>
    </message>
    <message>
        <source>Run quick on every device</source>
        <translation>全デバイスでクイック測定</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>不具合報告用の情報をコピー</translation>
    </message>
    <message>
        <source>About Warpgauge</source>
        <translation>Warpgauge について</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Warpgauge %1
What your GPU is, how fast it really is, why, and how it compares.

The source is under the MIT licence. This program is linked with Qt Charts, and so is under the GNU GPL, version 3.

The Japanese translation was made by a language model.</source>
        <translation>Warpgauge %1
GPU の仕様と実際の速さ、その理由、ほかとの違いを調べます。

ソースコードは MIT ライセンスです。このプログラムは Qt Charts とリンクしているため、GNU GPL バージョン 3 が適用されます。

日本語訳は言語モデルが作成したものです。</translation>
    </message>
    <message>
        <source>The last run on %1 was cut off during &quot;%2&quot;. Its results until then are kept.</source>
        <translation>%1 の前回の測定は「%2」の途中で中断されました。そこまでの結果は残っています。</translation>
    </message>
    <message>
        <source>Go on without that case</source>
        <translation>そのケースを飛ばして続ける</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Something is being measured. Wait for it, or stop it.</source>
        <translation>測定中です。終わるのを待つか、中止してください。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>These results are not in the history. %1</source>
        <translation>この結果は履歴に保存されていません。%1</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 was lost to a fault or a driver reset. The finished results stand, but it cannot be used again until Warpgauge restarts.</source>
        <translation>障害かドライバーのリセットで %1 が使えなくなりました。終わった結果は有効ですが、再び使うには Warpgauge の再起動が必要です。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Verdict and headline figures</source>
        <translation>診断と主要な数値</translation>
    </message>
    <message>
        <source>A quick run takes under a minute. Every answer is checked before its figure is shown, and every figure stands beside what the hardware could do. Close games and videos first.</source>
        <translation>クイック測定は 1 分以内に終わります。計算結果を検証し、数値を上限と並べて表示します。先にゲームや動画を閉じてください。</translation>
    </message>
    <message>
        <source>How fast is your %1?</source>
        <translation>%1 の実力は？</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>安定性</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Classic table</source>
        <translation>従来形式の表</translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. Choose from: %2.</source>
        <translation>ページ「%1」はありません。選択肢: %2</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2の時点）</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>As in the preset</source>
        <translation>プリセットどおり</translation>
    </message>
    <message>
        <source>As in the preset, or %1</source>
        <translation>プリセットどおり、または %1</translation>
    </message>
    <message>
        <source>Run, above, uses these settings.</source>
        <translation>上の「実行」はこの設定を使います。</translation>
    </message>
    <message>
        <source>Run, above, uses these settings. Put semicolons between several numbers.</source>
        <translation>上の「実行」はこの設定を使います。複数の数はセミコロン（;）で区切ってください。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Save frame…</source>
        <translation>フレームを保存…</translation>
    </message>
    <message>
        <source>Drag to orbit, right-drag to pan, scroll to zoom.</source>
        <translation>ドラッグで回転、右ドラッグで移動、スクロールでズームします。</translation>
    </message>
    <message>
        <source>Or use the arrow keys, Shift with the arrow keys, and + and -.</source>
        <translation>矢印キー、Shift+矢印キー、+ と - でも操作できます。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Vsync</source>
        <translation>垂直同期</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>情報表示</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Save frame</source>
        <translation>フレームを保存</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>画像 (*.png *.jpg)</translation>
    </message>
    <message>
        <source>Live smoke</source>
        <translation>スモークのライブ表示</translation>
    </message>
    <message>
        <source>The smoke rests while something is being measured.</source>
        <translation>測定中は煙を止めています。</translation>
    </message>
    <message>
        <source>Lighting the fire…</source>
        <translation>火をつけています…</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>中止するまで</translation>
    </message>
    <message>
        <source>Length of the test</source>
        <translation>テストの長さ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>This page has no view &quot;%1&quot;. Choose from: %2.</source>
        <translation>このページにビュー「%1」はありません。選択肢: %2</translation>
    </message>
    <message>
        <source>The CPU simulates and sorts the particles; on a graphics card that needs CUDA.</source>
        <translation>粒子の計算とソートは CPU で行っています。グラフィックスカードで行うには CUDA が必要です。</translation>
    </message>
    <message>
        <source>OpenGL runs in software here, so the frame rate is the CPU&apos;s and says nothing of a graphics card.</source>
        <translation>OpenGL がソフトウェアで動いているため、フレームレートは CPU のもので、グラフィックスカードの性能は表しません。</translation>
    </message>
    <message>
        <source>CUDA cannot share memory with the GPU that draws, so the particles are copied through the host. To draw on the NVIDIA card, choose High performance for Warpgauge under Settings &gt; System &gt; Display &gt; Graphics.</source>
        <translation>CUDA が描画用の GPU とメモリを共有できないため、粒子をホスト経由でコピーしています。NVIDIA のカードで描画するには、設定 &gt; システム &gt; ディスプレイ &gt; グラフィック で Warpgauge に「高パフォーマンス」を選んでください。</translation>
    </message>
    <message>
        <source>CUDA cannot share memory with the GPU that draws, so the particles are copied through the host. To draw on the NVIDIA card, start Warpgauge with __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia. Under WSL they are always copied.</source>
        <translation>CUDA が描画用の GPU とメモリを共有できないため、粒子をホスト経由でコピーしています。NVIDIA のカードで描画するには、__NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia を付けて Warpgauge を起動してください。WSL では常にコピーします。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>Warpgauge&apos;s version %1</source>
        <translation>Warpgauge（第 %1 版）</translation>
    </message>
    <message>
        <source>another tool&apos;s</source>
        <translation>ほかのツール</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>in cache</source>
        <translation>キャッシュ内</translation>
    </message>
    <message>
        <source>in memory</source>
        <translation>メモリ内</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Rated peaks</source>
        <translation>定格ピーク</translation>
    </message>
    <message>
        <source>FP32 peak</source>
        <translation>FP32 ピーク</translation>
    </message>
    <message>
        <source>FP64 peak</source>
        <translation>FP64 ピーク</translation>
    </message>
    <message>
        <source>Memory peak</source>
        <translation>メモリピーク</translation>
    </message>
    <message>
        <source>That is %1 runs, and at most %2 can be compared.</source>
        <translation>測定が %1 件ありますが、比較できるのは %2 件までです。</translation>
    </message>
    <message>
        <source>the FP32 peak</source>
        <translation>FP32 ピーク</translation>
    </message>
    <message>
        <source>the memory bandwidth</source>
        <translation>メモリ帯域幅</translation>
    </message>
    <message>
        <source>the transfer rate</source>
        <translation>転送速度</translation>
    </message>
    <message>
        <source>the FP64 peak</source>
        <translation>FP64 ピーク</translation>
    </message>
    <message>
        <source>the DGEMM rate</source>
        <translation>DGEMM の速度</translation>
    </message>
    <message>
        <source>the frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>the sort rate</source>
        <translation>ソート速度</translation>
    </message>
    <message>
        <source>the speed in %1 (%2)</source>
        <translation>%1（%2）の速度</translation>
    </message>
    <message>
        <source>they have no figure in common</source>
        <translation>共通の数値なし</translation>
    </message>
    <message>
        <source>no clear difference of 5% or more in the main figures</source>
        <translation>主要な数値に 5% 以上の明確な差なし</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1、ただし%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 against %2: %3.</source>
        <translation>%1（%2 との比較）: %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what to write. End it in one of: %2.</source>
        <translation>「%1」では書き出す形式がわかりません。末尾を次のいずれかにしてください: %2</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Vector picture</source>
        <translation>ベクター画像</translation>
    </message>
    <message>
        <source>Report with charts</source>
        <translation>グラフ付きレポート</translation>
    </message>
    <message>
        <source>Markdown for forums</source>
        <translation>フォーラム用 Markdown</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>表計算</translation>
    </message>
    <message>
        <source>Warpgauge results</source>
        <translation>Warpgauge の結果</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>noun</comment>
        <translation>測定</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>診断: %1</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Likely cause</source>
        <translation>考えられる原因</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>%1, %2 of limit</source>
        <translation>%1、上限の %2</translation>
    </message>
    <message>
        <source> vs </source>
        <translation> 対 </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>仕様</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Speed ratio</source>
        <translation>速度比</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Device fields that differ</source>
        <translation>デバイスの仕様の相違点</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the most that Warpgauge reads.</source>
        <translation>%1 は、Warpgauge が読み込める最大の %2 を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of: %2.</source>
        <translation>「%1」には複数の候補があります: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file, a history id (see warpgauge history), &quot;latest&quot;, or a reference card: %2.</source>
        <translation>「%1」はファイル、履歴 ID（warpgauge history を参照）、latest、参照カードのどれでもありません。参照カード: %2</translation>
    </message>
    <message>
        <source>%1 holds no runs.</source>
        <translation>%1 には測定がありません。</translation>
    </message>
    <message>
        <source>The history is empty. Measure something with: warpgauge run</source>
        <translation>履歴は空です。測定するには: warpgauge run</translation>
    </message>
    <message>
        <source>Cannot move %1: %2.</source>
        <translation>%1 を移動できません: %2</translation>
    </message>
    <message>
        <source>a generation and lanes above 0</source>
        <translation>0 より大きい世代とレーン数</translation>
    </message>
    <message>
        <source>a range from low to high</source>
        <translation>小さい値から大きい値への範囲</translation>
    </message>
    <message>
        <source>a start that is not after its end</source>
        <translation>終了以前の開始時刻</translation>
    </message>
    <message>
        <source>counts above 0; leave out what is unknown</source>
        <translation>0 より大きい個数（不明なものは省略）</translation>
    </message>
    <message>
        <source>a value if, and only if, the status is &quot;ok&quot;</source>
        <translation>status が &quot;ok&quot; のときに限った value</translation>
    </message>
    <message>
        <source>values and limits above 0</source>
        <translation>0 より大きい値と上限</translation>
    </message>
    <message>
        <source>a spread of 0 or more</source>
        <translation>0 以上のばらつき</translation>
    </message>
    <message>
        <source>at most %1 results</source>
        <translation>%1 件以下の結果</translation>
    </message>
    <message>
        <source>It is damaged or not JSON: %1 on line %2.</source>
        <translation>壊れているか、JSON ではありません。%2 行目: %1</translation>
    </message>
    <message>
        <source>It is not a Warpgauge results file: its &quot;format&quot; or &quot;version&quot; is missing.</source>
        <translation>Warpgauge の結果ファイルではありません。&quot;format&quot; または &quot;version&quot; がありません。</translation>
    </message>
    <message>
        <source>It was written by a newer Warpgauge (format version %1; this one reads %2). Update to open it.</source>
        <translation>より新しい Warpgauge で保存されています（形式は第 %1 版、この版が読めるのは第 %2 版）。開くには更新してください。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 を開けません。%2</translation>
    </message>
    <message>
        <source>The text is larger than %1, the most that Warpgauge imports.</source>
        <translation>テキストが、Warpgauge で取り込める最大の %1 を超えています。</translation>
    </message>
    <message>
        <source>The text shows a run that failed (&quot;%1&quot;).</source>
        <translation>テキストは失敗した実行のものです（「%1」）。</translation>
    </message>
    <message>
        <source>Expected a Warpgauge results file, or the output of one of these: %1.</source>
        <translation>Warpgauge の結果ファイルか、次のいずれかの出力が必要です: %1</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>取り込めるものがありません。</translation>
    </message>
    <message>
        <source>There is nothing to import: the results file holds no runs.</source>
        <translation>取り込めるものがありません。結果ファイルに測定がありません。</translation>
    </message>
    <message>
        <source>deviceQuery, bandwidthTest, radixSortThrust, simpleHyperQ, the DGEMM table, ViennaCL&apos;s dense_blas, nvbandwidth, clpeak</source>
        <translation>deviceQuery、bandwidthTest、radixSortThrust、simpleHyperQ、DGEMM の表、ViennaCL の dense_blas、nvbandwidth、clpeak</translation>
    </message>
    <message>
        <source>Another Warpgauge is already going on with the run %1.</source>
        <translation>別の Warpgauge がすでに測定 %1 を続けています。</translation>
    </message>
    <message>
        <source>That run was on %1 (%2), which is not available now.</source>
        <translation>その測定は %1（%2）のものですが、このデバイスは現在使えません。</translation>
    </message>
    <message>
        <source>warpgauge: there is no display for the window. The commands need none: see warpgauge --help.</source>
        <translation>warpgauge: ウィンドウを表示するディスプレイがありません。コマンドはディスプレイなしで使えます。warpgauge --help を参照してください。</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>SIMD</source>
        <translation>SIMD</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number, and what it counts</comment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Unnamed card</source>
        <translation>名前のないカード</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>ドライバー %1</translation>
    </message>
    <message>
        <source>CUDA driver %1</source>
        <translation>CUDA ドライバー %1</translation>
    </message>
    <message>
        <source>memory limited to %1</source>
        <translation>メモリを %1 に制限</translation>
    </message>
    <message>
        <source>FP64 ran at 1/%1 of FP32: %2 against %3.</source>
        <translation>FP64 の速度は FP32 の 1/%1 でした（%2 対 %3）。</translation>
    </message>
    <message>
        <source>Each multiprocessor has %L1 FP64 units to %L2 for FP32, which allows 1/%L3.</source>
        <translation>各マルチプロセッサの演算器は FP32 用 %L2 個に対して FP64 用 %L1 個で、理論上は 1/%L3 です。</translation>
    </message>
    <message>
        <source>That is by design and no fault: games do not use FP64, so an older card may well be faster at it.</source>
        <translation>これは仕様で、故障ではありません。ゲームは FP64 を使わないため、古いカードのほうが速いこともあります。</translation>
    </message>
    <message>
        <source>Only cards that are built for science have so many.</source>
        <translation>これほど多いのは科学計算向けのカードだけです。</translation>
    </message>
    <message>
        <source>A CPU uses the same units for both, and its vectors hold half as many FP64 numbers.</source>
        <translation>CPU はどちらにも同じ演算器を使い、ベクトルに入る FP64 の個数は半分です。</translation>
    </message>
    <message>
        <source>At best, each multiprocessor finished %1 of the FP32 instructions that it could have. %2</source>
        <translation>各マルチプロセッサは、実行できるはずの FP32 命令のうち最大 %1 を完了しました。%2</translation>
    </message>
    <message>
        <source>one instruction at a time</source>
        <translation>命令を 1 つずつ実行する</translation>
    </message>
    <message>
        <source>%1 independent instructions</source>
        <translation>独立した命令が %1 個ある</translation>
    </message>
    <message>
        <source>With %1, %2 warps on each multiprocessor are enough to reach %3.</source>
        <translation>%1場合、マルチプロセッサあたり %2 ワープで %3 に達します。</translation>
    </message>
    <message>
        <source>On FP16 matrices the tensor cores are %1 as fast as the ordinary cores are in FP32.</source>
        <translation>FP16 の行列での Tensor コアの速度は、通常のコアの FP32 の %1です。</translation>
    </message>
    <message>
        <source>cuBLAS, which also has to fetch the matrices from memory, gets %1 of the FP16 tensor rate.</source>
        <translation>行列をメモリから読み出す必要もある cuBLAS は、FP16 Tensor 性能の %1 に達します。</translation>
    </message>
    <message>
        <source>On %1 elements, pow takes %2 as long in FP64 as in FP32.</source>
        <translation>要素数 %1 の pow は、FP64 では FP32 の %2の時間がかかります。</translation>
    </message>
    <message>
        <source>The ratio of their measured peaks is %1.</source>
        <translation>実測ピークの比は %1です。</translation>
    </message>
    <message>
        <source>The ratio of their rated peaks is %1.</source>
        <translation>定格ピークの比は %1です。</translation>
    </message>
    <message>
        <source>Run Peak on both to set this beside the ratio of their peaks.</source>
        <translation>両方で「ピーク」を実行すると、ピークの比と並べて見られます。</translation>
    </message>
    <message>
        <source>%1 in %2 on %3 elements: %4 is %5 as fast as %6. %7</source>
        <translation>%1（%2、要素数 %3）: %4 の速度は %6 の %5です。%7</translation>
    </message>
    <message>
        <source>%1 (%2 bytes)</source>
        <translation>%1 (%2 B)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>No FP64</source>
        <translation>FP64 なし</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 ビット</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 コア</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 コア</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>機能</translation>
    </message>
    <message>
        <source>Driver and link</source>
        <translation>ドライバーとリンク</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>PCIe peak, each way</source>
        <translation>PCIe ピーク（片方向）</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>Multiprocessors</source>
        <translation>マルチプロセッサ数</translation>
    </message>
    <message>
        <source>Cores per multiprocessor</source>
        <translation>マルチプロセッサあたりのコア数</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>コア数</translation>
    </message>
    <message>
        <source>Hardware threads</source>
        <translation>論理プロセッサ数</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>コアクロック</translation>
    </message>
    <message>
        <source>FP64 rate against FP32</source>
        <translation>FP64 の対 FP32 比</translation>
    </message>
    <message>
        <source>Vector instructions</source>
        <translation>ベクトル命令</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>ワープサイズ</translation>
    </message>
    <message>
        <source>Total memory</source>
        <translation>メモリ容量</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>メモリクロック</translation>
    </message>
    <message>
        <source>Memory bus width</source>
        <translation>メモリバス幅</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1 キャッシュ</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 キャッシュ</translation>
    </message>
    <message>
        <source>L3 cache</source>
        <translation>L3 キャッシュ</translation>
    </message>
    <message>
        <source>L4 cache</source>
        <translation>L4 キャッシュ</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>コンスタントメモリ</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>共有メモリ/ブロック</translation>
    </message>
    <message>
        <source>Shared memory per multiprocessor</source>
        <translation>共有メモリ/マルチプロセッサ</translation>
    </message>
    <message>
        <source>Error correction (ECC)</source>
        <translation>誤り訂正（ECC）</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>ホストとメモリを共用</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>レジスタ数/ブロック</translation>
    </message>
    <message>
        <source>Threads per multiprocessor</source>
        <translation>スレッド数/マルチプロセッサ</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>スレッド数/ブロック</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>ブロックサイズ</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>グリッドサイズ</translation>
    </message>
    <message>
        <source>Memory pitch</source>
        <translation>メモリピッチ</translation>
    </message>
    <message>
        <source>1D texture</source>
        <translation>1D テクスチャ</translation>
    </message>
    <message>
        <source>2D texture</source>
        <translation>2D テクスチャ</translation>
    </message>
    <message>
        <source>3D texture</source>
        <translation>3D テクスチャ</translation>
    </message>
    <message>
        <source>Layered 1D texture, by layers</source>
        <translation>1D レイヤーテクスチャ×層数</translation>
    </message>
    <message>
        <source>Layered 2D texture, by layers</source>
        <translation>2D レイヤーテクスチャ×層数</translation>
    </message>
    <message>
        <source>Texture alignment</source>
        <translation>テクスチャのアラインメント</translation>
    </message>
    <message>
        <source>Copies while computing</source>
        <translation>演算中のコピー</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>コピーエンジン数</translation>
    </message>
    <message>
        <source>Concurrent kernels</source>
        <translation>カーネルの同時実行</translation>
    </message>
    <message>
        <source>Work queues</source>
        <translation>ワークキュー数</translation>
    </message>
    <message>
        <source>Run-time limit on kernels</source>
        <translation>カーネルの実行時間制限</translation>
    </message>
    <message>
        <source>Maps pinned host memory</source>
        <translation>ページ固定メモリのマップ</translation>
    </message>
    <message>
        <source>Surfaces need alignment</source>
        <translation>サーフェスのアラインメント要件</translation>
    </message>
    <message>
        <source>Unified addressing</source>
        <translation>統合アドレス空間</translation>
    </message>
    <message>
        <source>Managed memory</source>
        <translation>マネージドメモリ</translation>
    </message>
    <message>
        <source>Compute preemption</source>
        <translation>演算のプリエンプション</translation>
    </message>
    <message>
        <source>Cooperative launch</source>
        <translation>協調起動</translation>
    </message>
    <message>
        <source>Multi-device cooperative launch</source>
        <translation>複数デバイスの協調起動</translation>
    </message>
    <message>
        <source>Compute mode</source>
        <translation>演算モード</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>CUDA driver</source>
        <translation>CUDA ドライバー</translation>
    </message>
    <message>
        <source>CUDA runtime</source>
        <translation>CUDA ランタイム</translation>
    </message>
    <message>
        <source>Driver model</source>
        <translation>ドライバーモデル</translation>
    </message>
    <message>
        <source>PCIe link</source>
        <translation>PCIe リンク</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI アドレス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>ベンダー</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>演算ユニット数</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>クロック（MHz）</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>ワークグループサイズ</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>グローバルメモリ</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>Largest array</source>
        <translation>配列の最大サイズ</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>統合メモリ</translation>
    </message>
    <message>
        <source>FP64</source>
        <translation>FP64</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1 of the ideal %2</source>
        <translation>理想値 %2 の %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>上限 %2 の %1</translation>
    </message>
    <message>
        <source>within the caches&apos; reach</source>
        <translation>キャッシュが効く範囲</translation>
    </message>
    <message>
        <source>no known limit</source>
        <translation>上限は不明</translation>
    </message>
    <message>
        <source>Rated, not measured.</source>
        <translation>実測ではなく定格です。</translation>
    </message>
    <message>
        <source>%1 of the limit at the clock it ran at.</source>
        <translation>実行時のクロックでの上限の %1 です。</translation>
    </message>
    <message>
        <source>Throttled in %1 of %2 samples.</source>
        <translation>%2 サンプル中 %1 サンプルでクロックが抑えられました。</translation>
    </message>
    <message>
        <source>%1 never finished</source>
        <translation>未完了 %1</translation>
    </message>
    <message>
        <source>No results.</source>
        <translation>結果はありません。</translation>
    </message>
    <message>
        <source>Cases: %1, in %2.</source>
        <translation>ケース: %1（%2）</translation>
    </message>
    <message>
        <source>Cases: %1.</source>
        <translation>ケース: %1</translation>
    </message>
    <message>
        <source>This version of Warpgauge does not have this benchmark; its results are shown as they were stored.</source>
        <translation>この版の Warpgauge にはないベンチマークです。結果は保存されたまま表示します。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>%1 figures</source>
        <translation>数値 %1 件</translation>
    </message>
    <message>
        <source>no figures</source>
        <translation>数値なし</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Share of the lap (%)</source>
        <translation>周回の進行度（%）</translation>
    </message>
    <message>
        <source>k items/s</source>
        <translation>k 件/s</translation>
    </message>
    <message>
        <source>M items/s</source>
        <translation>M 件/s</translation>
    </message>
    <message>
        <source>G items/s</source>
        <translation>G 件/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>ルーフライン</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>wrong results: %1</source>
        <translation>計算の誤り: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>progress</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>1 バイトあたりの演算数</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>定格</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>減速温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Failed: wrong results within %1.</source>
        <translation>不合格: %1以内に計算の誤りが出ました。</translation>
    </message>
    <message>
        <source>Failed after %1.</source>
        <translation>不合格: %1後に失敗しました。</translation>
    </message>
    <message>
        <source>Stopped after %1: the card reached its slowdown temperature.</source>
        <translation>カードが減速温度に達したため、%1で停止しました。</translation>
    </message>
    <message>
        <source>No wrong result so far, after %1.</source>
        <translation>%1経過。今のところ計算の誤りはありません。</translation>
    </message>
    <message>
        <source>Nothing has been checked so far.</source>
        <translation>まだ何も検証していません。</translation>
    </message>
    <message>
        <source>The test did not run.</source>
        <translation>テストは実行されませんでした。</translation>
    </message>
    <message>
        <source>Stopped after %1 with no wrong result. That is too short to tell.</source>
        <translation>%1で中止しました。計算の誤りはありませんが、判定するには短すぎます。</translation>
    </message>
    <message>
        <source>Passed: no wrong result in %1.</source>
        <translation>合格: %1の間、計算の誤りはありませんでした。</translation>
    </message>
    <message>
        <source>Speed in the last minute</source>
        <translation>最後の 1 分の速度</translation>
    </message>
    <message>
        <source>no verified figure</source>
        <translation>検証済みの数値なし</translation>
    </message>
    <message>
        <source>Against the first minute</source>
        <translation>最初の 1 分との比</translation>
    </message>
    <message>
        <source>needs two minutes of right answers</source>
        <translation>誤りのない 2 分間が必要</translation>
    </message>
    <message>
        <source>it began at %1</source>
        <translation>開始時は %1</translation>
    </message>
    <message>
        <source>Memory tested</source>
        <translation>テストしたメモリ</translation>
    </message>
    <message>
        <source>none checked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>whole passes: %1</source>
        <translation>全体を %1 巡</translation>
    </message>
    <message>
        <source>of %1; %2</source>
        <translation>%1 中、%2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Wrong results</source>
        <translation>計算の誤り</translation>
    </message>
    <message>
        <source>checks made: %1</source>
        <translation>検証 %1 回</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Against the limit</source>
        <translation>上限との比</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>This card is normal in memory, link, arithmetic and cooling.</source>
        <translation>このカードは、メモリ、リンク、演算、冷却のいずれも正常です。</translation>
    </message>
    <message>
        <source>Something went wrong: this device may be unstable.</source>
        <translation>問題が発生しました。このデバイスは不安定な可能性があります。</translation>
    </message>
    <message>
        <source>Below normal: %1.</source>
        <translation>通常より低い: %1。</translation>
    </message>
    <message>
        <source>The run was disturbed.</source>
        <translation>測定に外乱がありました。</translation>
    </message>
    <message>
        <source>Normal: %1.</source>
        <translation>正常: %1。</translation>
    </message>
    <message>
        <source>Cannot tell: %1.</source>
        <translation>判定不能: %1。</translation>
    </message>
    <message>
        <source>It passed the stability test.</source>
        <translation>安定性テストに合格しました。</translation>
    </message>
    <message>
        <source>A CPU reports no limits, so its speed is not judged.</source>
        <translation>CPU は上限を報告しないため、速度は判定しません。</translation>
    </message>
    <message>
        <source>An estimate, from figures that Warpgauge did not measure.</source>
        <translation>Warpgauge 以外で得られた数値からの推定です。</translation>
    </message>
    <message>
        <source>Answers, clocks and other programs&apos; load were not seen by Warpgauge.</source>
        <translation>計算結果、クロック、ほかのプログラムの負荷を Warpgauge は確認していません。</translation>
    </message>
    <message>
        <source>Cases that were skipped or never finished: %1.</source>
        <translation>スキップされたか未完了のケースが %1 件あります。</translation>
    </message>
    <message>
        <source>A long load and memory errors were not checked: the stability test does that.</source>
        <translation>長時間の負荷とメモリエラーは未確認です。安定性テストで確認できます。</translation>
    </message>
    <message>
        <source>The stability test has not finished.</source>
        <translation>安定性テストは終わっていません。</translation>
    </message>
    <message>
        <source>Memory was not tested for errors.</source>
        <translation>メモリエラーはテストしていません。</translation>
    </message>
    <message>
        <source>Whether another program was using the card could not be read.</source>
        <translation>ほかのプログラムがカードを使っていたかどうかは読み取れませんでした。</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>原因: %1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>対処: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>計算結果</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>測定環境</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Disturbed</source>
        <translation>外乱あり</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低い</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>非対応</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Implausible</source>
        <translation>ありえない値</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公表値</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>極小</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>クイック</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>フル</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>電力制限</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>hardware brake</source>
        <translation>ハードウェア減速</translation>
    </message>
    <message>
        <source>%1 of limit</source>
        <translation>上限の %1</translation>
    </message>
    <message>
        <source>These runs have no figure in common.</source>
        <translation>これらの測定に共通の数値はありません。</translation>
    </message>
    <message>
        <source>Longer is faster, for times too. Each ratio is against the top bar.</source>
        <translation>時間の場合も、棒が長いほど高速です。比の基準は一番上の棒です。</translation>
    </message>
    <message>
        <source>No field that is known of more than one of them differs.</source>
        <translation>複数の測定でわかっている仕様に、違いはありません。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>仕様</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>These runs have no figures to chart.</source>
        <translation>これらの測定には、グラフにできる数値がありません。</translation>
    </message>
    <message>
        <source>These runs have no chart &quot;%1&quot;. They have:%2</source>
        <translation>これらの測定にグラフ「%1」はありません。選択肢:%2</translation>
    </message>
    <message>
        <source>That is too much for one picture. Take the headline figures alone, or save as SVG or HTML.</source>
        <translation>1 枚の画像には収まりません。主要な数値だけにするか、SVG か HTML で保存してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to make %1.</source>
        <translation>メモリが足りないため、%1 を作成できません。</translation>
    </message>
    <message>
        <source>%1, rated</source>
        <translation>%1（定格）</translation>
    </message>
    <message>
        <source>rated, not measured</source>
        <translation>実測ではなく定格</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>%1 runs side by side</source>
        <translation>%1 件の測定の比較</translation>
    </message>
    <message>
        <source>Made with Warpgauge</source>
        <translation>Warpgauge で作成</translation>
    </message>
    <message>
        <source>Start the test to see speed, clock, temperature and power as they change.</source>
        <translation>テストを開始すると、速度、クロック、温度、電力の変化を表示します。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>The page &quot;%1&quot; has only one view.</source>
        <translation>ページ「%1」のビューは 1 つだけです。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Run on every device</source>
        <translation>全デバイスで実行</translation>
    </message>
    <message>
        <source>Every case</source>
        <translation>すべてのケース</translation>
    </message>
    <message>
        <source>%1 %2
From %3 to %4</source>
        <translation>%1 %2
%3 から %4 まで</translation>
    </message>
    <message>
        <source>half %1</source>
        <translation>%1は半分</translation>
    </message>
    <message>
        <source>twice %1</source>
        <translation>%1は 2 倍</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a ratio, and of what</comment>
        <translation>%2は %1</translation>
    </message>
    <message>
        <source>Show every figure and field</source>
        <translation>すべての数値と仕様を表示</translation>
    </message>
    <message>
        <source>It is damaged at %1: expected %2.</source>
        <translation>%1 が壊れています。必要なもの: %2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source> against </source>
        <translation> 対 </translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>測定の一覧</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>ラベル…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>削除を元に戻す</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a whole number up to a million</source>
        <translation>100 万以下の整数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text like &quot;8.6&quot;</source>
        <translation>&quot;8.6&quot; のような文字列</translation>
    </message>
    <message>
        <source>a time like &quot;2026-12-25T12:00:00Z&quot;</source>
        <translation>&quot;2026-12-25T12:00:00Z&quot; のような日時</translation>
    </message>
    <message>
        <source>text, a whole number, true or false</source>
        <translation>文字列、整数、true、false のいずれか</translation>
    </message>
    <message>
        <source>at most 32 keys</source>
        <translation>32 個以下のキー</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation>正の数</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>クロック抑制</translation>
    </message>
    <message>
        <source>Held back by: %1</source>
        <translation>抑制の原因: %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Memory %1</source>
        <translation>メモリ %1</translation>
    </message>
    <message>
        <source>%1 tensor</source>
        <translation>%1 Tensor</translation>
    </message>
    <message>
        <source>From %1 operations a byte on, %2 arithmetic is the limit and memory is not.</source>
        <translation>1 バイトあたり %1 演算以上では、メモリではなく %2 の演算性能が上限になります。</translation>
    </message>
    <message>
        <source>BLAS, %1</source>
        <translation>BLAS, %1</translation>
    </message>
    <message>
        <source>%1 at %2 operations a byte</source>
        <translation>%1（1 バイトあたり %2 演算）</translation>
    </message>
    <message>
        <source>%1 of the memory roof</source>
        <translation>メモリの上限の %1</translation>
    </message>
    <message>
        <source>%1 of the arithmetic roof</source>
        <translation>演算の上限の %1</translation>
    </message>
    <message>
        <source>The caches serve part of it, so it may pass the roof.</source>
        <translation>一部はキャッシュで処理されるため、上限を超えることがあります。</translation>
    </message>
    <message>
        <source>COPY</source>
        <translation>COPY</translation>
    </message>
    <message>
        <source>AXPY</source>
        <translation>AXPY</translation>
    </message>
    <message>
        <source>DOT</source>
        <translation>DOT</translation>
    </message>
    <message>
        <source>GEMV-N</source>
        <translation>GEMV-N</translation>
    </message>
    <message>
        <source>GEMV-T</source>
        <translation>GEMV-T</translation>
    </message>
    <message>
        <source>GEMM-NN</source>
        <translation>GEMM-NN</translation>
    </message>
    <message>
        <source>GEMM-NT</source>
        <translation>GEMM-NT</translation>
    </message>
    <message>
        <source>GEMM-TN</source>
        <translation>GEMM-TN</translation>
    </message>
    <message>
        <source>GEMM-TT</source>
        <translation>GEMM-TT</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Own kernel</source>
        <translation>独自カーネル</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>CLBlast</source>
        <translation>CLBlast</translation>
    </message>
    <message>
        <source>OpenBLAS</source>
        <translation>OpenBLAS</translation>
    </message>
    <message>
        <source>SIMD, all cores</source>
        <translation>SIMD, 全コア</translation>
    </message>
    <message>
        <source>SIMD, one core</source>
        <translation>SIMD, 1 コア</translation>
    </message>
    <message>
        <source>Scalar loop</source>
        <translation>スカラーループ</translation>
    </message>
    <message>
        <source>ViennaCL</source>
        <translation>ViennaCL</translation>
    </message>
    <message>
        <source>AXPY, FP32</source>
        <translation>AXPY, FP32</translation>
    </message>
    <message>
        <source>GEMV, FP32</source>
        <translation>GEMV, FP32</translation>
    </message>
    <message>
        <source>GEMM, FP32</source>
        <translation>GEMM, FP32</translation>
    </message>
    <message>
        <source>GEMM, FP64</source>
        <translation>GEMM, FP64</translation>
    </message>
    <message>
        <source>BLAS</source>
        <translation>BLAS</translation>
    </message>
    <message>
        <source>How fast the device does the vector and matrix steps that numerical programs are built from.</source>
        <translation>数値計算の基本となるベクトル演算と行列演算の速さです。</translation>
    </message>
    <message>
        <source>COPY, AXPY (y += a x), DOT and GEMV (matrix times vector) wait for memory, so they count bytes read plus bytes written. GEMM (matrix times matrix) waits for arithmetic, and counts operations. N and T tell whether each matrix is used as it is stored or transposed.
The classic sizes are ViennaCL&apos;s: 10 million elements, 3840 x 3840 and 1976 cubed. The large ones lie beyond the caches: 134 million, 16384 x 16384 and 8192 cubed. A device that is too small or too slow gets halved sides, and the table shows those that ran.
Vector and GEMV answers are exact and compared element by element. GEMM is checked as a whole, by a random projection.</source>
        <translation>COPY、AXPY（y += a x）、DOT、GEMV（行列×ベクトル）はメモリ律速のため、読み書きしたバイト数の合計で測ります。GEMM（行列×行列）は演算律速のため、演算数で測ります。N と T は、各行列を格納順のまま使うか、転置して使うかを表します。
クラシックのサイズは ViennaCL と同じで、1,000 万要素、3840 x 3840、1976 の 3 乗です。「大」はキャッシュに収まらないサイズで、1 億 3,400 万要素、16384 x 16384、8192 の 3 乗です。容量や速度が足りないデバイスでは各辺を半分にし、実際のサイズを表に示します。
ベクトルと GEMV の計算結果は厳密なので、要素ごとに照合します。GEMM はランダム射影で全体を検証します。</translation>
    </message>
    <message>
        <source>The limit of GEMM is the arithmetic peak, with FP64 tensor cores where CUDA can use them. That of the rest is the memory&apos;s clock times its width, for sizes beyond the caches. A CPU reports neither.</source>
        <translation>GEMM の上限は演算ピークで、CUDA で使える場合は FP64 Tensor コアを含みます。ほかの上限はメモリのクロック×バス幅で、キャッシュに収まらないサイズに適用します。CPU はどちらも報告しません。</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>ルーチン</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>実装</translation>
    </message>
    <message>
        <source>Large vectors, FP32</source>
        <translation>大きなベクトル, FP32</translation>
    </message>
    <message>
        <source>Large vectors, FP64</source>
        <translation>大きなベクトル, FP64</translation>
    </message>
    <message>
        <source>Large GEMM, FP32</source>
        <translation>大きな GEMM, FP32</translation>
    </message>
    <message>
        <source>Large GEMM, FP64</source>
        <translation>大きな GEMM, FP64</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Warpgauge tells what your GPU is, how fast it really is, why, and how it compares.

Usage:
  warpgauge [FILE...]          open the window, with saved results or logs
  warpgauge COMMAND [OPTIONS]

Commands:
</source>
        <translation>Warpgauge は、GPU の仕様と実際の速さ、その理由、ほかとの違いを調べます。

使い方:
  warpgauge [FILE...]          ウィンドウを開く（保存した結果やログも指定可）
  warpgauge COMMAND [OPTIONS]

コマンド:
</translation>
    </message>
    <message>
        <source>
Start with &quot;warpgauge run&quot;. &quot;warpgauge COMMAND --help&quot; has options and examples.

Exit status: 0 done; 1 a case failed; 2 bad arguments or input; 3 no such device, or
nothing could run; 130 interrupted.
</source>
        <translation>
まずは &quot;warpgauge run&quot; から。オプションと例は &quot;warpgauge COMMAND --help&quot; で表示します。

終了ステータス: 0 完了、1 ケースの失敗、2 引数または入力の誤り、
3 デバイスがないか何も実行できない、130 中断。
</translation>
    </message>
    <message>
        <source>Usage: warpgauge %1

%2

Options:
</source>
        <translation>使い方: warpgauge %1

%2

オプション:
</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; takes: %3.</source>
        <translation>%1 「%2」のオプション: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no arguments, but got &quot;%2&quot;.</source>
        <translation>「%1」は引数を取りませんが、「%2」が指定されました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. The commands are: %2. See warpgauge --help.</source>
        <translation>「%1」はコマンドでもファイルでもありません。コマンドは %2 です。warpgauge --help を参照してください。</translation>
    </message>
    <message>
        <source>Print one JSON document and nothing else.</source>
        <translation>JSON 文書を 1 つだけ出力します。</translation>
    </message>
    <message>
        <source>Say what to compare: files, history ids, &quot;latest&quot;, or reference cards&apos; names.</source>
        <translation>比較する対象（ファイル、履歴 ID、latest、参照カードの名前）を指定してください。</translation>
    </message>
    <message>
        <source>Say where the chart goes, with --output FILE.png or FILE.svg.</source>
        <translation>グラフの保存先を --output FILE.png または FILE.svg で指定してください。</translation>
    </message>
    <message>
        <source>Saved %1.
</source>
        <translation>%1 を保存しました。
</translation>
    </message>
    <message>
        <source>Set up to six runs side by side, or export one. It needs no display.</source>
        <translation>測定を 6 件まで比較するか、1 件を書き出します。ディスプレイは不要です。</translation>
    </message>
    <message>
        <source>RUN is a results file, a log, a history id, &quot;latest&quot;, or a reference card&apos;s name. Name the old card
first: ratios are against it, and above 1 means faster.

Examples:
  warpgauge compare &quot;GT 640&quot; latest
  warpgauge compare old.json new.json --output card.png --output post.md
  warpgauge compare latest --chart memory --output memory.svg</source>
        <translation>RUN は結果ファイル、ログ、履歴 ID、latest、参照カードの名前のいずれかです。
古いカードを先に指定してください。比はそれが基準で、1 より大きければ高速です。

例:
  warpgauge compare &quot;GT 640&quot; latest
  warpgauge compare old.json new.json --output card.png --output post.md
  warpgauge compare latest --chart memory --output memory.svg</translation>
    </message>
    <message>
        <source>Write a .png, .svg, .html, .md, .csv or .json file. May be repeated.</source>
        <translation>.png、.svg、.html、.md、.csv、.json に書き出します。複数指定できます。</translation>
    </message>
    <message>
        <source>Picture a benchmark&apos;s chart: its first, or the Nth.</source>
        <translation>ベンチマークのグラフ（最初、または N 番目）を画像にします。</translation>
    </message>
    <message>
        <source>Every figure and field, not only headlines and differences.</source>
        <translation>主要な数値と相違点だけでなく、すべての数値と仕様を含めます。</translation>
    </message>
    <message>
        <source>Use the dark theme in pictures.</source>
        <translation>画像にダークテーマを使います。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>標準出力に書き込めません: %1</translation>
    </message>
    <message>
        <source>Describe each device and this computer, and say what is missing.</source>
        <translation>各デバイスとこの PC の仕様、足りないものを表示します。</translation>
    </message>
    <message>
        <source>The first device is the one that &quot;run&quot; measures by default. Attach this text to a bug report:
it holds no user name, host name or serial number.</source>
        <translation>run は既定で先頭のデバイスを測定します。不具合の報告にはこの出力を添えてください。
ユーザー名、ホスト名、シリアル番号は含まれません。</translation>
    </message>
    <message>
        <source>--label takes ID=TEXT, not &quot;%1&quot;.</source>
        <translation>--label には ID=TEXT を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Labelled %1.
</source>
        <translation>%1 にラベルを付けました。
</translation>
    </message>
    <message>
        <source>Deleted. To undo: warpgauge history --restore %1
</source>
        <translation>削除しました。元に戻すには: warpgauge history --restore %1
</translation>
    </message>
    <message>
        <source>Restored %1.
</source>
        <translation>%1 を復元しました。
</translation>
    </message>
    <message>
        <source>The history is empty. Measure something with: warpgauge run
</source>
        <translation>履歴は空です。測定するには: warpgauge run
</translation>
    </message>
    <message>
        <source>No run matches.
</source>
        <translation>該当する測定はありません。
</translation>
    </message>
    <message>
        <source>List, search, label and delete stored runs.</source>
        <translation>保存した測定の一覧、検索、ラベル付け、削除を行います。</translation>
    </message>
    <message>
        <source>Words narrow the list. With --json it prints every listed run, whole.
Runs are kept in %1.</source>
        <translation>語句を指定すると一覧を絞り込みます。--json では該当する測定の全内容を出力します。
測定の保存先は %1 です。</translation>
    </message>
    <message>
        <source>Name a run; empty text takes the name away.</source>
        <translation>測定に名前を付けます。空にすると名前を消します。</translation>
    </message>
    <message>
        <source>Take a run out of the history.</source>
        <translation>測定を履歴から削除します。</translation>
    </message>
    <message>
        <source>Undo a deletion.</source>
        <translation>削除を元に戻します。</translation>
    </message>
    <message>
        <source>List the reference cards instead.</source>
        <translation>代わりに参照カードを一覧表示します。</translation>
    </message>
    <message>
        <source>--name is for cards that the text does not name. Names given: %1; unnamed cards: %2. Nothing was imported. To rename a run afterwards: warpgauge history --label ID=TEXT</source>
        <translation>--name は、テキストに名前のないカードに使います。指定された名前は %1 個、名前のないカードは %2 枚のため、何も取り込みませんでした。後から測定の名前を変えるには: warpgauge history --label ID=TEXT</translation>
    </message>
    <message>
        <source>Give one file to import, or - for standard input.</source>
        <translation>取り込むファイルを 1 つ指定してください。標準入力は - です。</translation>
    </message>
    <message>
        <source>Cards that the text does not name: %1. --name NAME names them in order.</source>
        <translation>テキストに名前のないカードが %1 枚あります。--name NAME で順に名前を付けられます。</translation>
    </message>
    <message>
        <source>Added to the history as %1: %2
</source>
        <translation>%1 として履歴に追加しました: %2
</translation>
    </message>
    <message>
        <source>Add another tool&apos;s output, or a results file, to the history.</source>
        <translation>ほかのツールの出力や結果ファイルを履歴に取り込みます。</translation>
    </message>
    <message>
        <source>It reads the output of %1,
alone or within a whole page. Each card becomes one run.

Examples:
  ./deviceQuery | warpgauge import -
  warpgauge import forum-post.txt --name &quot;GeForce GTX 1650&quot;</source>
        <translation>%1 の出力を読み取ります。
ページ全体に埋もれていても構いません。カード 1 枚が測定 1 件になります。

例:
  ./deviceQuery | warpgauge import -
  warpgauge import forum-post.txt --name &quot;GeForce GTX 1650&quot;</translation>
    </message>
    <message>
        <source>Name a card that the text does not. Repeat it for several.</source>
        <translation>名前のないカードに名前を付けます。複数あれば繰り返します。</translation>
    </message>
    <message>
        <source>Show what was understood, and save nothing.</source>
        <translation>読み取れた内容を表示するだけで、保存しません。</translation>
    </message>
    <message>
        <source>List the benchmarks, with the keys and values of their cases.</source>
        <translation>ベンチマークと、そのケースのキーと値を一覧表示します。</translation>
    </message>
    <message>
        <source>Give the ids to &quot;run&quot;, and the keys to its --set.</source>
        <translation>ID は run に、キーはその --set に指定します。</translation>
    </message>
    <message>
        <source>Also say how each is measured.</source>
        <translation>測定方法も表示します。</translation>
    </message>
    <message>
        <source>The results are in %1 instead.</source>
        <translation>結果は代わりに %1 に保存しました。</translation>
    </message>
    <message>
        <source>cuda:0, opencl:0, cpu or all. Default: the best one.</source>
        <translation>cuda:0、opencl:0、cpu、all のいずれか。既定は最適なデバイスです。</translation>
    </message>
    <message>
        <source>Also save the results to this JSON file.</source>
        <translation>結果をこの JSON ファイルにも保存します。</translation>
    </message>
    <message>
        <source>Act as if the device had only this much free, say 2GiB.</source>
        <translation>デバイスの空きメモリをこの量（例: 2GiB）とみなします。</translation>
    </message>
    <message>
        <source>A memory limit of &quot;%1&quot; is under 1 MiB. Give it a unit, as in 2GiB.</source>
        <translation>メモリ制限「%1」は 1 MiB 未満です。2GiB のように単位を付けてください。</translation>
    </message>
    <message>
        <source>The run %1 was cut off during &quot;%2&quot;. Its results so far are kept; to go on without that case: warpgauge run --resume</source>
        <translation>測定 %1 は「%2」の途中で中断されました。そこまでの結果は残っています。そのケースを飛ばして続けるには: warpgauge run --resume</translation>
    </message>
    <message>
        <source>No GPU was found, so the CPU is measured.</source>
        <translation>GPU が見つからないため、CPU を測定します。</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. Choose from: %2, all.</source>
        <translation>デバイス「%1」はありません。選択肢: %2, all</translation>
    </message>
    <message>
        <source>The history was not saved. %1</source>
        <translation>履歴を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>None of the cases asked for could run on this device.</source>
        <translation>指定されたケースは、どれもこのデバイスで実行できませんでした。</translation>
    </message>
    <message>
        <source>Saved. See every case with: warpgauge show %1
</source>
        <translation>保存しました。すべてのケースを見るには: warpgauge show %1
</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. Choose from: tiny, quick, full.</source>
        <translation>プリセット「%1」はありません。選択肢: tiny, quick, full</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, as in bytes=32MiB, not &quot;%1&quot;. &quot;warpgauge list&quot; has the keys.</source>
        <translation>--set には bytes=32MiB のように KEY=VALUE を指定してください。「%1」は使えません。キーは &quot;warpgauge list&quot; で確認できます。</translation>
    </message>
    <message>
        <source>No run was interrupted, so there is nothing to go on with.</source>
        <translation>中断された測定がないため、続けるものはありません。</translation>
    </message>
    <message>
        <source>Measure a device, verify every answer, and add the run to the history.</source>
        <translation>デバイスを測定し、すべての計算結果を検証して、履歴に追加します。</translation>
    </message>
    <message>
        <source>With no benchmark named, it runs all that the device has; &quot;warpgauge list&quot; shows them.
--set keeps the preset&apos;s cases that have the value, or puts the value in their place.
Ctrl+C stops, and keeps what has finished.

Examples:
  warpgauge run
  warpgauge run memory sort --preset full --output results.json
  warpgauge run transfer --set direction=h2d --set bytes=32MiB --set bytes=1GiB
  warpgauge run hyperq --set queues=8</source>
        <translation>ベンチマークを指定しなければ、デバイスで動くものをすべて実行します（一覧は &quot;warpgauge list&quot;）。
--set は、プリセットのケースをその値で絞り込むか、その値に置き換えます。
Ctrl+C で中止しても、終わった分は残ります。

例:
  warpgauge run
  warpgauge run memory sort --preset full --output results.json
  warpgauge run transfer --set direction=h2d --set bytes=32MiB --set bytes=1GiB
  warpgauge run hyperq --set queues=8</translation>
    </message>
    <message>
        <source>tiny (seconds), quick (default) or full (minutes).</source>
        <translation>tiny（数秒）、quick（既定）、full（数分）のいずれか。</translation>
    </message>
    <message>
        <source>Pick cases by a key. May be repeated.</source>
        <translation>キーでケースを選びます。複数指定できます。</translation>
    </message>
    <message>
        <source>Go on with the latest run that was cut off.</source>
        <translation>中断された最新の測定を続けます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a window size. Give one from 800x600 to 4096x4096.</source>
        <translation>「%1」はウィンドウサイズとして使えません。800x600 から 4096x4096 で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a scale. Give one from 1 to 3.</source>
        <translation>「%1」は倍率として使えません。1 から 3 で指定してください。</translation>
    </message>
    <message>
        <source>Say where the picture goes, with --output FILE.png.</source>
        <translation>画像の保存先を --output FILE.png で指定してください。</translation>
    </message>
    <message>
        <source>Save a picture of one page of the window.</source>
        <translation>ウィンドウの 1 ページを画像として保存します。</translation>
    </message>
    <message>
        <source>The last RUN is shown, and compared with any before it. With none, the window is as it starts.

Only the live smoke needs a display. Its view &quot;frame&quot; is the smoke alone.

Examples:
  warpgauge screenshot --page memory --output memory.png latest
  warpgauge screenshot --page smoke --view frame --output smoke.png</source>
        <translation>最後の RUN を表示し、その前の RUN と比較します。指定がなければ起動直後の状態です。

ディスプレイが必要なのは煙のライブ表示だけです。ビュー frame は煙だけを写します。

例:
  warpgauge screenshot --page memory --output memory.png latest
  warpgauge screenshot --page smoke --view frame --output smoke.png</translation>
    </message>
    <message>
        <source>overview (default), compare, history, stability or a benchmark&apos;s id.</source>
        <translation>overview（既定）、compare、history、stability、またはベンチマークの ID。</translation>
    </message>
    <message>
        <source>Which of the page&apos;s views, by number or name.</source>
        <translation>ページ内のビューを、番号か名前で指定します。</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>書き出す PNG ファイル。</translation>
    </message>
    <message>
        <source>Of the window. Default: 1280x720.</source>
        <translation>ウィンドウのサイズ。既定は 1280x720 です。</translation>
    </message>
    <message>
        <source>Pixels for each point, 1 to 3.</source>
        <translation>1 ポイントあたりのピクセル数（1～3）。</translation>
    </message>
    <message>
        <source>Use the dark theme.</source>
        <translation>ダークテーマを使います。</translation>
    </message>
    <message>
        <source>Say what to show: a file, a history id, &quot;latest&quot;, or a reference card&apos;s name.</source>
        <translation>表示する対象（ファイル、履歴 ID、latest、参照カードの名前）を指定してください。</translation>
    </message>
    <message>
        <source>Print a run: its verdict, its device and every case.</source>
        <translation>測定の診断、デバイス、すべてのケースを表示します。</translation>
    </message>
    <message>
        <source>RUN is a results file, a history id, &quot;latest&quot;, or a reference card&apos;s name.

Examples:
  warpgauge show latest
  warpgauge show &quot;GT 640&quot; --json</source>
        <translation>RUN は結果ファイル、履歴 ID、latest、参照カードの名前のいずれかです。

例:
  warpgauge show latest
  warpgauge show &quot;GT 640&quot; --json</translation>
    </message>
    <message>
        <source>Only the verdict and the headline figures.</source>
        <translation>診断と主要な数値だけを表示します。</translation>
    </message>
    <message>
        <source>Give either --minutes or --until-stopped, not both.</source>
        <translation>--minutes と --until-stopped は、どちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>--minutes takes a whole number from 1 to %1, not &quot;%2&quot;. For longer, use --until-stopped.</source>
        <translation>--minutes には 1 から %1 の整数を指定してください。「%2」は使えません。さらに長くするには --until-stopped を使います。</translation>
    </message>
    <message>
        <source>Devices are tested one after another, so --until-stopped takes only one.</source>
        <translation>デバイスは順にテストするため、--until-stopped で指定できるのは 1 つだけです。</translation>
    </message>
    <message>
        <source>Keep a device under a verified load, and test its free memory.</source>
        <translation>検証しながらデバイスに負荷をかけ続け、空きメモリもテストします。</translation>
    </message>
    <message>
        <source>It counts wrong results, and compares the last minute&apos;s speed with the first&apos;s. It stops at the
card&apos;s own slowdown temperature, and never changes a clock or a limit. The exit status is 1
after any wrong result or such a stop, even if Ctrl+C ended the test.

Examples:
  warpgauge stability
  warpgauge stability --minutes 30 --output stability.json</source>
        <translation>計算の誤りを数え、最後の 1 分の速度を最初の 1 分と比べます。カード自身の減速温度に
達すると停止し、クロックや制限値は一切変更しません。誤りがあったか、温度で停止した
場合、Ctrl+C で終えても終了ステータスは 1 になります。

例:
  warpgauge stability
  warpgauge stability --minutes 30 --output stability.json</translation>
    </message>
    <message>
        <source>How long, from 1 to 60. Default: 5.</source>
        <translation>テストの長さ（1～60 分）。既定は 5 です。</translation>
    </message>
    <message>
        <source>Go on until Ctrl+C.</source>
        <translation>Ctrl+C を押すまで続けます。</translation>
    </message>
    <message>
        <source>Own kernel, FMA only</source>
        <translation>独自カーネル, FMA のみ</translation>
    </message>
    <message>
        <source>Emulated on INT8</source>
        <translation>INT8 でエミュレート</translation>
    </message>
    <message>
        <source>NT</source>
        <translation>NT</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>TN</source>
        <translation>TN</translation>
    </message>
    <message>
        <source>TT</source>
        <translation>TT</translation>
    </message>
    <message>
        <source>DGEMM</source>
        <translation>DGEMM</translation>
    </message>
    <message>
        <source>How fast the GPU multiplies matrices in double precision, by Warpgauge&apos;s own kernel and by NVIDIA&apos;s cuBLAS.</source>
        <translation>倍精度の行列積の速さを、Warpgauge の独自カーネルと NVIDIA の cuBLAS で測ります。</translation>
    </message>
    <message>
        <source>Each case multiplies an M x K matrix by a K x N one, and counts 2 M N K operations. The series take turns on the same random inputs. Slow cards leave out the larger sizes.
The own kernel uses no library. It runs on FP64 tensor cores where they are fast, and on plain multiply-adds (FMA) on all other cards.
The emulated series does not multiply in FP64. It turns the matrices into whole numbers, multiplies their remainders exactly on INT8 tensor cores, and puts the answer together again (Ozaki scheme II). All of that is timed.
The whole answer is checked by a random projection. The error is that of up to 1024 elements, against sums of twice the precision.</source>
        <translation>各ケースは M x K の行列に K x N の行列を掛け、2 M N K 演算と数えます。各系列は同じ乱数入力で交互に実行します。遅いカードでは大きなサイズを省きます。
独自カーネルはライブラリを使いません。FP64 Tensor コアが速いカードではそれを、ほかのカードでは通常の積和演算（FMA）を使います。
エミュレートの系列は FP64 で乗算しません。行列を整数に変換し、その剰余を INT8 Tensor コアで厳密に掛け合わせてから、結果を復元します（尾崎スキーム II）。そのすべてを時間に含めます。
計算結果の全体はランダム射影で検証します。誤差は、最大 1024 個の要素を 2 倍の精度の和と比べたものです。</translation>
    </message>
    <message>
        <source>The limit is the FP64 peak at the rated clock. Most cards for home PCs have one FP64 unit for every 32 or 64 FP32 units, so a low figure is no fault, and a new card may lose to an old one. The emulated series has a limit of its own: the INT8 peak over the 14 products that it needs.</source>
        <translation>上限は定格クロックでの FP64 ピークです。家庭用カードの多くは、FP32 演算器 32 個か 64 個につき FP64 演算器が 1 個です。数値が低くても故障ではなく、新しいカードが古いカードに負けることもあります。エミュレートの系列の上限は別で、INT8 ピークを必要な行列積の回数 14 で割った値です。</translation>
    </message>
    <message>
        <source>Transposes</source>
        <translation>転置</translation>
    </message>
    <message>
        <source>FP64, own kernel</source>
        <translation>FP64, 独自カーネル</translation>
    </message>
    <message>
        <source>FP64, cuBLAS</source>
        <translation>FP64, cuBLAS</translation>
    </message>
    <message>
        <source>K = 4096</source>
        <translation>K = 4096</translation>
    </message>
    <message>
        <source>K = 768</source>
        <translation>K = 768</translation>
    </message>
    <message>
        <source>K = 1024</source>
        <translation>K = 1024</translation>
    </message>
    <message>
        <source>K = 2048</source>
        <translation>K = 2048</translation>
    </message>
    <message>
        <source>K = 8192</source>
        <translation>K = 8192</translation>
    </message>
    <message>
        <source>Moduli</source>
        <translation>法の個数</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>How many independent streams of work the card runs at the same time.</source>
        <translation>カードが同時に実行できる独立したストリームの数です。</translation>
    </message>
    <message>
        <source>As in NVIDIA&apos;s simpleHyperQ sample, each stream gets two one-thread kernels that spin for 10 ms, issued stream by stream. Each kernel notes when it really began and ended; those times are checked, and drawn as the timeline.
The card takes work from a fixed number of queues, and streams that share a queue wait for each other. Warpgauge asks for 32 queues, the most there are; CUDA&apos;s default, which the sample uses, is 8.</source>
        <translation>NVIDIA の simpleHyperQ サンプルと同じく、10 ms 空回りする 1 スレッドのカーネルを各ストリームに 2 つ、ストリーム順に投入します。各カーネルは実際の開始と終了の時刻を記録し、それを検証してタイムラインに描きます。
カードは決まった数のキューから処理を受け取り、同じキューを使うストリームは互いを待ちます。Warpgauge は最大数の 32 キューを要求します。サンプルが使う CUDA の既定値は 8 です。</translation>
    </message>
    <message>
        <source>The limit is 20 ms: every stream running at once.</source>
        <translation>上限は、すべてのストリームが同時に動いた場合の 20 ms です。</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>ストリーム数</translation>
    </message>
    <message>
        <source>32 streams</source>
        <translation>32 ストリーム</translation>
    </message>
    <message>
        <source>128 streams</source>
        <translation>128 ストリーム</translation>
    </message>
    <message>
        <source>Time by streams</source>
        <translation>ストリーム数別の時間</translation>
    </message>
    <message>
        <source>One kernel at a time</source>
        <translation>カーネルを 1 つずつ実行</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>メモリアクセス</translation>
    </message>
    <message>
        <source>Kernel launch</source>
        <translation>カーネル起動</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>How long the device waits for one piece of data, and for one kernel to start.</source>
        <translation>データ 1 個の到着と、カーネル 1 個の起動を待つ時間です。</translation>
    </message>
    <message>
        <source>One thread follows a random chain through an array; each load tells it where the next one is, so nothing can be fetched ahead. Each step in the curve is a cache that the array has outgrown. The place where the walk ends is checked.
Kernel launch is the time from asking for a one-thread kernel until the host knows that it has finished. Each kernel adds one to a counter, which is checked.</source>
        <translation>1 つのスレッドが配列内のランダムな連鎖をたどります。次の位置は読み出すまでわからないため、先読みはできません。曲線の段差は、配列がキャッシュに収まらなくなった所です。たどり終えた位置を検証します。
カーネル起動は、1 スレッドのカーネルを要求してから、ホストがその終了を知るまでの時間です。各カーネルはカウンターに 1 を足し、それを検証します。</translation>
    </message>
    <message>
        <source>Makers publish no latencies, so these figures have no limit.</source>
        <translation>メーカーはレイテンシを公表していないため、上限はありません。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Size of the array</source>
        <translation>配列のサイズ</translation>
    </message>
    <message>
        <source>Nearest cache</source>
        <translation>最も近いキャッシュ</translation>
    </message>
    <message>
        <source>Time for one load</source>
        <translation>読み出し 1 回の時間</translation>
    </message>
    <message>
        <source>The radixSort of CUDA 3 is another program than radixSortThrust, so it was left out.</source>
        <translation>CUDA 3 の radixSort は radixSortThrust とは別のプログラムのため、除外しました。</translation>
    </message>
    <message>
        <source>A sort of keys with fewer than 32 bits was left out.</source>
        <translation>32 ビット未満のキーのソートは除外しました。</translation>
    </message>
    <message>
        <source>A run of simpleHyperQ whose kernels do not last 10 ms was left out.</source>
        <translation>カーネルの長さが 10 ms でない simpleHyperQ の測定は除外しました。</translation>
    </message>
    <message>
        <source>A DGEMM table has no row like &quot;N T 512 512 768 60.5 65.5&quot;, so it was left out.</source>
        <translation>DGEMM の表に「N T 512 512 768 60.5 65.5」のような行がないため、除外しました。</translation>
    </message>
    <message>
        <source>The text has more than %1 %2. Import it in parts.</source>
        <translation>テキスト内の%2が %1 件を超えています。分けて取り込んでください。</translation>
    </message>
    <message>
        <source>A table of bandwidthTest has no row like &quot;33554432 6000.5&quot;, so it was left out.</source>
        <translation>bandwidthTest の表に「33554432 6000.5」のような行がないため、除外しました。</translation>
    </message>
    <message>
        <source>oclBandwidthTest is another program than bandwidthTest, so its figures were left out.</source>
        <translation>oclBandwidthTest は bandwidthTest とは別のプログラムのため、その数値は除外しました。</translation>
    </message>
    <message>
        <source>bandwidthTest added up several cards, which gives no figure for any one of them. Run it with --device=0.</source>
        <translation>bandwidthTest が複数のカードを合算しており、1 枚ごとの数値がわかりません。--device=0 を付けて実行してください。</translation>
    </message>
    <message>
        <source>%1 has some figures more than once; the later ones are marked &quot;repeat&quot;. To set them side by side, import each part on its own.</source>
        <translation>%1 には重複する数値があり、後のものに「repeat」の印を付けました。並べて比べるには、別々に取り込んでください。</translation>
    </message>
    <message>
        <source>Output of %1 that names no card was taken to be of %2, which comes just before it.</source>
        <translation>カード名のない %1 の出力は、直前にある %2 のものとみなしました。</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Only one of nvbandwidth&apos;s two bidirectional tests is there; &quot;both at once&quot; needs their sum.</source>
        <translation>nvbandwidth の 2 つの双方向テストのうち、片方しかありません。「双方向同時」には両方の合計が必要です。</translation>
    </message>
    <message>
        <source>nvbandwidth&apos;s tests between cards, of all cards at once and of copies by kernels are not one card&apos;s transfers, and were left out.</source>
        <translation>nvbandwidth のカード間、全カード同時、カーネルによるコピーの各テストは、カード 1 枚の転送ではないため除外しました。</translation>
    </message>
    <message>
        <source>The text ends in a number that may be cut short, so &quot;%1&quot; was left out.</source>
        <translation>テキスト末尾の数が途切れている可能性があるため、「%1」は除外しました。</translation>
    </message>
    <message>
        <source>deviceQuery found no card, only its own emulation.</source>
        <translation>deviceQuery はカードを検出しておらず、エミュレーションしかありません。</translation>
    </message>
    <message>
        <source>%1 is no NVIDIA card, so what deviceQuery printed of it was left out.</source>
        <translation>%1 は NVIDIA のカードではないため、deviceQuery の出力は除外しました。</translation>
    </message>
    <message>
        <source>%1: the size of memory that deviceQuery printed cannot be right, and was left out.</source>
        <translation>%1: deviceQuery が出力したメモリ容量はありえない値のため、除外しました。</translation>
    </message>
    <message>
        <source>%1 has %2 cores, not the %3 that deviceQuery guessed.</source>
        <translation>%1 のコア数は %2 です。deviceQuery が推測した %3 ではありません。</translation>
    </message>
    <message>
        <source>%1: deviceQuery guessed the number of cores, so it was left out.</source>
        <translation>%1: コア数は deviceQuery の推測のため、除外しました。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>Triad</source>
        <translation>トライアド</translation>
    </message>
    <message>
        <source>How fast the device reads and writes its own memory.</source>
        <translation>デバイスが自身のメモリを読み書きする速さです。</translation>
    </message>
    <message>
        <source>Kernels stream through arrays again and again: adding one up (read), filling one (write), a = b (copy) and a = b + 3c (triad). Bytes read and bytes written both count, and every element of the answer is checked.
Small arrays stay in the caches, which are several times faster than memory. The tiles show the largest size, at least eight times the last cache.</source>
        <translation>カーネルが配列を繰り返し走査します。合計（読み出し）、値の設定（書き込み）、a = b（コピー）、a = b + 3c（トライアド）の 4 種類です。読み書きしたバイト数を両方数え、計算結果の全要素を検証します。
小さな配列は、メモリより数倍速いキャッシュに収まります。タイルは最大のサイズ（最終段キャッシュの 8 倍以上）の値です。</translation>
    </message>
    <message>
        <source>The limit is the memory&apos;s clock times its width. Refresh and turning the bus round take 5 to 13% of it on a healthy card. It does not apply to sizes that the caches serve, and a CPU does not report it.</source>
        <translation>上限はメモリのクロック×バス幅です。正常なカードでも、リフレッシュとバスの方向切り替えに 5～13% を使います。キャッシュが効くサイズには適用せず、CPU はこの値を報告しません。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Size of all arrays</source>
        <translation>配列の合計サイズ</translation>
    </message>
    <message>
        <source>Bandwidth by size</source>
        <translation>サイズ別の帯域幅</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>How fast the device calculates when it never has to wait for memory.</source>
        <translation>メモリをまったく待たないときの演算の速さです。</translation>
    </message>
    <message>
        <source>Every core works on several independent chains of one instruction, held in registers: x = x * m + a, a dot product of four bytes, or a reciprocal square root. A multiply-add counts as two operations, a dot product as eight and a special function as one. The end of every chain is checked against a formula that depends on the number of steps.
FP64 has units of its own. Cards for science have one for every two FP32 units; cards for games have one for every 24 to 64, and are that much slower at it by design.</source>
        <translation>各コアが、レジスタ上で 1 種類の命令の独立した連鎖を複数実行します。命令は x = x * m + a、4 バイトの内積、逆数平方根のいずれかです。積和は 2 演算、内積は 8 演算、特殊関数は 1 演算と数えます。各連鎖の最終値は、ステップ数で決まる式と照合します。
FP64 には専用の演算器があります。科学計算向けのカードでは FP32 演算器 2 個につき 1 個、ゲーム向けでは 24～64 個につき 1 個で、その分だけ遅いのは仕様です。</translation>
    </message>
    <message>
        <source>The limit is multiprocessors times the units of that type in each, times the rated clock. A card that boosts above its rated clock can pass it. CPUs and other vendors&apos; GPUs do not report their units, so they have no limit.</source>
        <translation>上限は、マルチプロセッサ数×その型の演算器数×定格クロックです。定格を超えてブーストするカードは上限を超えることがあります。CPU と他社の GPU は演算器数を報告しないため、上限はありません。</translation>
    </message>
    <message>
        <source>Operations by type</source>
        <translation>型別の演算性能</translation>
    </message>
    <message>
        <source>INT32</source>
        <translation>INT32</translation>
    </message>
    <message>
        <source>INT8 dot product</source>
        <translation>INT8 内積</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>特殊関数</translation>
    </message>
    <message>
        <source>Pow</source>
        <translation>べき乗</translation>
    </message>
    <message>
        <source>How long it takes to raise an array of numbers to powers, and how exact they are.</source>
        <translation>配列のべき乗を求める時間と、その精度です。</translation>
    </message>
    <message>
        <source>Each element gets one call of pow, with a real exponent, or of pown, with a whole one. They are the device&apos;s own library&apos;s, except that CUDA and C++ have no pown, so there it squares and multiplies. Bases run from 1/16 to 16 and exponents from -8 to 8. The time is that of one pass over the array, without copying it to or from the host. The tiles show ten million elements; a thousand leave most of a card idle, and show what it costs to start a kernel.
Every answer is compared with a 100-bit reference. One ulp is the gap between neighbouring numbers, so 0.5 is perfect rounding. More than 16, which is what OpenCL allows, fails the case.</source>
        <translation>各要素に、実数の指数の pow か、整数の指数の pown を 1 回適用します。どちらもデバイス自身のライブラリの関数ですが、CUDA と C++ には pown がないため、2 乗と乗算の繰り返しで求めます。底は 1/16～16、指数は -8～8 です。時間は配列を 1 回処理する分で、ホストとの転送は含みません。タイルは 1,000 万要素の値です。1,000 要素ではカードの大部分が遊ぶため、カーネル起動のコストがわかります。
すべての計算結果を 100 ビットの参照値と比べます。1 ulp は隣り合う数の間隔で、0.5 なら丸めは完全です。OpenCL の許容値である 16 を超えると、そのケースは失敗です。</translation>
    </message>
    <message>
        <source>There is no limit to show, because each library takes a different number of instructions for a power.</source>
        <translation>べき乗に必要な命令数はライブラリごとに異なるため、上限はありません。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>pow, FP32</source>
        <translation>pow, FP32</translation>
    </message>
    <message>
        <source>pow, FP64</source>
        <translation>pow, FP64</translation>
    </message>
    <message>
        <source>pown, FP32</source>
        <translation>pown, FP32</translation>
    </message>
    <message>
        <source>pown, FP64</source>
        <translation>pown, FP64</translation>
    </message>
    <message>
        <source>Time by elements</source>
        <translation>要素数別の時間</translation>
    </message>
    <message>
        <source>Worst error, ulp</source>
        <translation>最大誤差（ulp）</translation>
    </message>
    <message>
        <source>Powers a second</source>
        <translation>毎秒のべき乗回数</translation>
    </message>
    <message>
        <source>pow</source>
        <translation>pow</translation>
    </message>
    <message>
        <source>pown</source>
        <translation>pown</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近景</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>遠景</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>高負荷</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>短縮</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>下位 1%</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>下位 0.1%</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>スモーク</translation>
    </message>
    <message>
        <source>How many frames of self-shadowing smoke are simulated and drawn each second.</source>
        <translation>自己陰影のある煙を、毎秒何フレーム計算して描画できるかを測ります。</translation>
    </message>
    <message>
        <source>Particles drift in a field of eddies, are sorted by depth, and are drawn with OpenGL in slices that shade one another and the floor. Seed, camera and size are fixed. Frames are drawn off screen and each is waited for, over whole laps of the emitter, after a warm-up.
The average is frames over time. The 1% low is the same for the slowest 1% of the frames alone, and the 0.1% low for the slowest 0.1%, rounded up to whole frames. Minimum and maximum are single frames.
Classic has the particles, slices and sizes of NVIDIA&apos;s smokeParticles sample: 65,536 particles at 1280 x 1024. Near and Far move its camera, and Brief draws only every fourth frame of its lap. Heavy has a million particles at 2560 x 1440. Small and Tiny are for computers without a graphics card.
A figure is given only if the particles are finite and in order, one more step agrees with the CPU&apos;s, and the last frame shows both smoke and shadow.</source>
        <translation>粒子を渦の場で流し、奥行き順にソートして、互いと床に影を落とすスライスとして OpenGL で描画します。シード、カメラ、サイズは固定です。ウォームアップの後、発生源がちょうど周回し終えるまで、オフスクリーンで 1 フレームずつ完了を待って描画します。
平均はフレーム数÷時間です。下位 1% と下位 0.1% は、最も遅い 1% と 0.1% のフレーム（端数は切り上げ）だけで同じ計算をした値です。最小と最大は 1 フレームの値です。
クラシックの粒子数、スライス数、サイズは NVIDIA の smokeParticles サンプルと同じで、65,536 粒子、1280 x 1024 です。近景と遠景はカメラを動かしたもの、短縮は 4 フレームごとに 1 回だけ描画するものです。高負荷は 100 万粒子、2560 x 1440 です。小と極小は、グラフィックスカードのない PC 向けです。
粒子の値が有限で順序が正しく、次の 1 ステップが CPU の計算と一致し、最後のフレームに煙と影の両方が写っている場合にだけ、数値を表示します。</translation>
    </message>
    <message>
        <source>A frame uses many parts of a card, so the hardware sets no single limit.</source>
        <translation>1 フレームの処理はカードの多くの部分を使うため、ハードウェアで決まる単一の上限はありません。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Classic, 1% low</source>
        <translation>クラシック, 下位 1%</translation>
    </message>
    <message>
        <source>Brief scene</source>
        <translation>短縮シーン</translation>
    </message>
    <message>
        <source>Small scene</source>
        <translation>小シーン</translation>
    </message>
    <message>
        <source>Frame rate by scene</source>
        <translation>シーン別のフレームレート</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>フレーム時間</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>段階別の時間</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>ソート</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Smoke needs OpenGL 3.3, which this display does not offer. Install the graphics card&apos;s driver, or Mesa; after updating a driver, restart the computer.</source>
        <translation>スモークには OpenGL 3.3 が必要ですが、このディスプレイでは使えません。グラフィックスカードのドライバーか Mesa をインストールしてください。ドライバーの更新後は PC を再起動してください。</translation>
    </message>
    <message>
        <source>Smoke draws with OpenGL, which needs a display, and there is none. Run it from a desktop, or under xvfb-run.</source>
        <translation>スモークは OpenGL で描画するためディスプレイが必要ですが、見つかりません。デスクトップか xvfb-run から実行してください。</translation>
    </message>
    <message>
        <source>Slowest frame %1</source>
        <translation>最も遅いフレーム %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Capped by vsync at %1 Hz</source>
        <translation>垂直同期により %1 Hz に制限</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Preallocated</source>
        <translation>事前確保</translation>
    </message>
    <message>
        <source>32-bit integers</source>
        <translation>32 ビット整数</translation>
    </message>
    <message>
        <source>floats</source>
        <translation>浮動小数点数</translation>
    </message>
    <message>
        <source>64-bit integers</source>
        <translation>64 ビット整数</translation>
    </message>
    <message>
        <source>How many items the device puts in order each second.</source>
        <translation>デバイスが 1 秒間に並べ替えられる件数です。</translation>
    </message>
    <message>
        <source>Random keys, alone or each with a value, are sorted by radix sort, always from unsorted data. The answer must ascend and must be a rearrangement of the input, each value still with its key.
Classic is Thrust as NVIDIA&apos;s radixSortThrust sample calls it, so the time includes allocating scratch memory, which is most of it for small sorts. Preallocated is CUB with its scratch memory ready. On a CPU, classic allocates and uses one thread, and preallocated uses all cores.</source>
        <translation>乱数のキー（キーのみ、または値との組）を、毎回未整列の状態から基数ソートします。結果が昇順で、入力の並べ替えになっており、各値が元のキーと組のままであることを検証します。
クラシックは、NVIDIA の radixSortThrust サンプルと同じ方法で Thrust を呼び出します。時間には作業メモリの確保が含まれ、小さなソートではそれが大半を占めます。事前確保は、作業メモリを用意済みの CUB です。CPU では、クラシックはメモリを確保して 1 スレッドで、事前確保は全コアで実行します。</translation>
    </message>
    <message>
        <source>A sort&apos;s speed depends on its algorithm, so the hardware sets no single limit.</source>
        <translation>ソートの速度はアルゴリズム次第のため、ハードウェアで決まる単一の上限はありません。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>キーと値</translation>
    </message>
    <message>
        <source>keys only</source>
        <translation>キーのみ</translation>
    </message>
    <message>
        <source>Large sort</source>
        <translation>大きなソート</translation>
    </message>
    <message>
        <source>Rate by size</source>
        <translation>サイズ別の速度</translation>
    </message>
    <message>
        <source>By kind of key</source>
        <translation>キーの種類別</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Memory patterns</source>
        <translation>メモリパターン</translation>
    </message>
    <message>
        <source>Whether the device stays fast, cool and right under a long load.</source>
        <translation>長時間の負荷でも、速度、温度、計算の正しさを保てるかを調べます。</translation>
    </message>
    <message>
        <source>Arithmetic runs without a pause in batches of 50 ms, and the answer of every batch is checked. Through CUDA the numbers stream from memory, and the calculation is chaotic, so that one wrong bit spoils its end. Every tenth batch tests the free memory instead: it checks the pattern that was left there, and writes its inverse or the next one.
The test stops at the temperature at which the card slows itself down. Warpgauge never changes a clock, a fan or a limit.</source>
        <translation>50 ms のバッチで休みなく演算し、すべてのバッチの計算結果を検証します。CUDA ではデータをメモリから読み込み続けます。計算はカオス的なので、1 ビットの誤りでも最終値が崩れます。10 バッチに 1 回は、代わりに空きメモリをテストします。前回書いたパターンを検証し、その反転か次のパターンを書き込みます。
カードが自ら減速する温度に達すると、テストは停止します。Warpgauge がクロック、ファン、制限値を変更することはありません。</translation>
    </message>
    <message>
        <source>The limit is the FP32 peak. The load also fetches and checks, so it stays below.</source>
        <translation>上限は FP32 ピークです。この負荷は読み出しと検証も行うため、上限には届きません。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Sustained load</source>
        <translation>持続負荷</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>TF32</source>
        <translation>TF32</translation>
    </message>
    <message>
        <source>INT8</source>
        <translation>INT8</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>FP16 sums</source>
        <translation>FP16 で累算</translation>
    </message>
    <message>
        <source>FP32 sums</source>
        <translation>FP32 で累算</translation>
    </message>
    <message>
        <source>FP64 sums</source>
        <translation>FP64 で累算</translation>
    </message>
    <message>
        <source>INT32 sums</source>
        <translation>INT32 で累算</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>How fast the tensor cores multiply matrices, in each number format that they have.</source>
        <translation>Tensor コアの行列積の速さを、対応する数値形式ごとに測ります。</translation>
    </message>
    <message>
        <source>Warpgauge&apos;s kernels repeat the card&apos;s matrix instruction on operands that never leave the multiprocessor, which shows what the tensor cores can do. cuBLAS multiplies large matrices from memory, which shows what a program gets. A multiply-add counts as two operations.
The inputs are small random whole numbers, so every format gives an exact answer, and every element of it is checked. Numbers with long fractions draw more power, and a card at its power limit is slower on them.</source>
        <translation>Warpgauge のカーネルは、マルチプロセッサ内に置いたままのオペランドで行列命令を繰り返し、Tensor コア本来の性能を示します。cuBLAS はメモリ上の大きな行列を掛け合わせ、実際のプログラムで得られる性能を示します。積和は 2 演算と数えます。
入力は小さな乱数の整数なので、どの形式でも計算結果は厳密で、その全要素を検証します。小数部の長い数はより多くの電力を使うため、電力制限に達したカードでは遅くなります。</translation>
    </message>
    <message>
        <source>The limit is the tensor cores&apos; rate on dense matrices at the rated clock; advertised figures are often twice that, for sparse ones. GeForce cards run at half the rate when they add up in FP32, and the limit allows for it.</source>
        <translation>上限は、定格クロックでの密行列に対する Tensor コアの性能です。公称値は疎行列の値で、その 2 倍であることがよくあります。GeForce は FP32 で累算すると性能が半分になり、上限はそれを考慮しています。</translation>
    </message>
    <message>
        <source>Added up in</source>
        <translation>累算の型</translation>
    </message>
    <message>
        <source>FP16 tensor</source>
        <translation>FP16 Tensor</translation>
    </message>
    <message>
        <source>INT8 tensor</source>
        <translation>INT8 Tensor</translation>
    </message>
    <message>
        <source>FP64 tensor</source>
        <translation>FP64 Tensor</translation>
    </message>
    <message>
        <source>Independent instructions</source>
        <translation>独立した命令数</translation>
    </message>
    <message>
        <source>1 instruction at a time</source>
        <translation>1 命令ずつ</translation>
    </message>
    <message>
        <source>2 independent</source>
        <translation>独立 2 命令</translation>
    </message>
    <message>
        <source>4 independent</source>
        <translation>独立 4 命令</translation>
    </message>
    <message>
        <source>8 independent</source>
        <translation>独立 8 命令</translation>
    </message>
    <message>
        <source>Instruction throughput ratio</source>
        <translation>命令スループット比</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>How much work the card needs at hand to finish an instruction on every clock.</source>
        <translation>クロックごとに命令を完了し続けるには、どれだけの並列性が必要かを測ります。</translation>
    </message>
    <message>
        <source>The instruction throughput ratio is what a multiprocessor achieved over what it could have: warp instructions × 32 threads ÷ (clock × time × lanes). The instructions are FP32 multiply-adds, whose number the answer check proves, and the clock is counted on the card. Each result&apos;s note has the formula with its own numbers.
An instruction&apos;s answer takes several clocks to arrive. Meanwhile the multiprocessor can only issue another warp&apos;s instruction, or one of the same warp that does not need that answer. So the ratio rises with both, and a kernel with few warps can make up for them with independent instructions.</source>
        <translation>命令スループット比は、マルチプロセッサの理論値に対する実績の比で、ワープ命令数 × 32 スレッド ÷（クロック × 時間 × レーン数）です。命令は FP32 の積和で、その回数は計算結果の検証で裏付け、クロックはカード上で数えます。各結果の備考に、実際の数を入れた式があります。
命令の結果が出るまでには数クロックかかります。その間に発行できるのは、ほかのワープの命令か、その結果を使わない同じワープの命令だけです。そのため比はどちらを増やしても上がり、ワープの少ないカーネルは独立した命令で補えます。</translation>
    </message>
    <message>
        <source>The limit is the FP32 peak: a multiply-add in every lane on every clock.</source>
        <translation>上限は FP32 ピーク、つまり全レーンが毎クロック積和を行う場合です。</translation>
    </message>
    <message>
        <source>Warps per multiprocessor</source>
        <translation>マルチプロセッサあたりのワープ数</translation>
    </message>
    <message>
        <source>Throughput ratio by warps</source>
        <translation>ワープ数別のスループット比</translation>
    </message>
    <message>
        <source>Every lane on every clock</source>
        <translation>全レーンが毎クロック稼働</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>デバイスへ</translation>
    </message>
    <message>
        <source>To host</source>
        <translation>ホストへ</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>双方向同時</translation>
    </message>
    <message>
        <source>On device</source>
        <translation>デバイス内</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>ページ固定</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>ページング可能</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>How fast data moves between the computer&apos;s memory and the card.</source>
        <translation>PC のメモリとカードの間でデータを転送する速さです。</translation>
    </message>
    <message>
        <source>Copies of random data are queued back to back, and every byte that arrives is checked. Pinned memory is locked in place, so the card fetches it itself. Pageable memory is what programs normally have: the driver first copies it to a pinned buffer, so its speed depends on the CPU.
&quot;Both at once&quot; is the sum of the two directions. &quot;On device&quot; counts bytes read plus bytes written. The tiles show 32 MiB copies, the size of NVIDIA&apos;s classic bandwidthTest.</source>
        <translation>乱数データのコピーを連続して投入し、届いたすべてのバイトを検証します。ページ固定メモリは位置が固定されているため、カードが直接読み出します。ページング可能メモリはプログラムが通常使うメモリで、ドライバーがいったんページ固定のバッファにコピーするため、速度は CPU に左右されます。
「双方向同時」は両方向の合計です。「デバイス内」は読み書きしたバイト数の合計で測ります。タイルは、NVIDIA の従来の bandwidthTest と同じ 32 MiB のコピーの値です。</translation>
    </message>
    <message>
        <source>The limit is the PCIe link&apos;s signalling rate; packet headers take 10 to 20% of it even on a healthy card. On the device, it is the memory&apos;s clock times its width.</source>
        <translation>上限は PCIe リンクの信号速度です。正常なカードでも、パケットのヘッダーに 10～20% を使います。デバイス内の上限は、メモリのクロック×バス幅です。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>ホストメモリ</translation>
    </message>
    <message>
        <source>Size of one copy</source>
        <translation>コピー 1 回のサイズ</translation>
    </message>
    <message>
        <source>Across the link</source>
        <translation>リンク経由</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>デバイス内</translation>
    </message>
    <message>
        <source>Dust, a stopped fan, too little air in the case, or old thermal paste.</source>
        <translation>ほこり、ファンの停止、PC ケース内の通気不足、またはグリスの劣化。</translation>
    </message>
    <message>
        <source>Clean the card and the filters, check that the fans turn, and try with the case open.</source>
        <translation>カードとフィルターを掃除し、ファンが回るか確かめ、PC ケースを開けて試してください。</translation>
    </message>
    <message>
        <source>It reached %1, and slows itself down at %2.</source>
        <translation>最高 %1 で、減速温度は %2 です。</translation>
    </message>
    <message>
        <source>It reached %1.</source>
        <translation>最高 %1 でした。</translation>
    </message>
    <message>
        <source>Heat held the clocks down for %1 of the run.</source>
        <translation>測定時間の %1 で、熱のためクロックが抑えられました。</translation>
    </message>
    <message>
        <source>The card&apos;s hardware brake was on for %1 of the run.</source>
        <translation>測定時間の %1 で、カードのハードウェア減速が働きました。</translation>
    </message>
    <message>
        <source>The power supply or a power cable cannot give what the card asks for.</source>
        <translation>電源ユニットか電源ケーブルが、カードに必要な電力を供給できていません。</translation>
    </message>
    <message>
        <source>Reseat the power cables, use one for each socket, and check the supply&apos;s rating.</source>
        <translation>電源ケーブルを挿し直し、端子ごとに別のケーブルを使い、電源の容量を確かめてください。</translation>
    </message>
    <message>
        <source>Speed fell to %1 of the first minute&apos;s.</source>
        <translation>速度が最初の 1 分の %1 まで落ちました。</translation>
    </message>
    <message>
        <source>The stability test was stopped to let the card cool.</source>
        <translation>カードを冷やすため、安定性テストを停止しました。</translation>
    </message>
    <message>
        <source>The source has no temperatures.</source>
        <translation>出典に温度がありません。</translation>
    </message>
    <message>
        <source>No temperature could be read.</source>
        <translation>温度を読み取れませんでした。</translation>
    </message>
    <message>
        <source>The card does not say how hot it may get.</source>
        <translation>このカードは許容温度を報告しません。</translation>
    </message>
    <message>
        <source>The run was too short to warm it.</source>
        <translation>測定が短く、十分に温まりませんでした。</translation>
    </message>
    <message>
        <source>Run the stability test.</source>
        <translation>安定性テストを実行してください。</translation>
    </message>
    <message>
        <source>It met its power limit, as healthy cards do under a heavy load.</source>
        <translation>電力制限に達しましたが、高負荷では正常なことです。</translation>
    </message>
    <message>
        <source>It moves %1, more than any PCIe link can.</source>
        <translation>転送速度は %1 で、どの PCIe リンクよりも高速です。</translation>
    </message>
    <message>
        <source>It moves data like %1 (%2). That is an estimate: the link itself was not read.</source>
        <translation>転送速度は %1 相当（%2）です。リンク自体は読み取っておらず、推定です。</translation>
    </message>
    <message>
        <source>What this card could do is not known.</source>
        <translation>このカード本来の性能は不明です。</translation>
    </message>
    <message>
        <source>Many smaller cards have eight lanes by design. Otherwise the slot is older or narrower.</source>
        <translation>小型のカードの多くは仕様上 8 レーンです。そうでなければ、スロットが古いかレーン数が不足しています。</translation>
    </message>
    <message>
        <source>Probably a narrow or old slot, a riser or an external enclosure.</source>
        <translation>レーン数の少ないスロットや古いスロット、ライザー、外付けボックスが考えられます。</translation>
    </message>
    <message>
        <source>Check the slot: the one nearest the CPU is usually the fastest.</source>
        <translation>スロットを確かめてください。通常は CPU に最も近いものが最速です。</translation>
    </message>
    <message>
        <source>The link runs at %1, and this card can do %2.</source>
        <translation>リンクは %1 で動作していますが、このカードは %2 に対応しています。</translation>
    </message>
    <message>
        <source>Check the slot: the one nearest the CPU is usually the fastest. Reseat the card.</source>
        <translation>スロットを確かめ、カードを挿し直してください。通常は CPU に最も近いものが最速です。</translation>
    </message>
    <message>
        <source>The slot is narrow, shares its lanes with an SSD, or the card is badly seated.</source>
        <translation>スロットのレーン数が少ないか、SSD とレーンを共有しているか、カードの挿し込みが不十分です。</translation>
    </message>
    <message>
        <source>The slot shares its lanes, unless this laptop or card has only eight by design.</source>
        <translation>このノート PC やカードが仕様上 8 レーンでなければ、スロットがレーンを共有しています。</translation>
    </message>
    <message>
        <source>A BIOS setting, power saving or a riser cable keeps the link slow.</source>
        <translation>BIOS の設定、省電力機能、またはライザーケーブルのためにリンクが低速です。</translation>
    </message>
    <message>
        <source>Set the slot&apos;s speed to Auto in the BIOS, and try without any riser.</source>
        <translation>BIOS でスロットの速度を Auto にし、ライザーなしで試してください。</translation>
    </message>
    <message>
        <source>The motherboard or the CPU has an older PCIe than the card. Games rarely notice.</source>
        <translation>マザーボードか CPU の PCIe の世代がカードより古いためです。ゲームへの影響はほとんどありません。</translation>
    </message>
    <message>
        <source>If the motherboard has a newer slot, use it.</source>
        <translation>マザーボードに新しい世代のスロットがあれば、そちらを使ってください。</translation>
    </message>
    <message>
        <source>The link runs at %1, and nearly all cards have 8 or 16 lanes.</source>
        <translation>リンクは %1 で動作していますが、ほとんどのカードは 8 または 16 レーンです。</translation>
    </message>
    <message>
        <source>The slot or the enclosure is narrow, unless this is one of the smallest cards.</source>
        <translation>ごく小型のカードでなければ、スロットか外付けボックスのレーン数が不足しています。</translation>
    </message>
    <message>
        <source>This GPU does not reach the host&apos;s memory through PCIe.</source>
        <translation>この GPU は PCIe を介さずにホストのメモリにアクセスします。</translation>
    </message>
    <message>
        <source>Copies move %1, %2 of what it carries.</source>
        <translation>転送速度は %1 で、リンクの帯域の %2 です。</translation>
    </message>
    <message>
        <source>The link runs at %1.</source>
        <translation>リンクは %1 で動作しています。</translation>
    </message>
    <message>
        <source>Healthy links carry 75 to 90%. Slow host memory, a chipset slot or a riser may be in the way.</source>
        <translation>正常なリンクは 75～90% に達します。遅いホストメモリ、チップセット側のスロット、ライザーが妨げている可能性があります。</translation>
    </message>
    <message>
        <source>Use the slot nearest the CPU, and check that the host&apos;s memory runs in two channels.</source>
        <translation>CPU に最も近いスロットを使い、ホストのメモリがデュアルチャネルで動作しているか確かめてください。</translation>
    </message>
    <message>
        <source>The source has no figure for it with a known limit.</source>
        <translation>出典に、上限のわかる数値がありません。</translation>
    </message>
    <message>
        <source>The tiny preset checks answers, and is too short to judge speed.</source>
        <translation>極小プリセット（tiny）は計算結果の検証用で、速度を判定するには短すぎます。</translation>
    </message>
    <message>
        <source>Run the quick preset.</source>
        <translation>クイック測定を実行してください。</translation>
    </message>
    <message>
        <source>None of the cases that ran has a known limit to judge it by.</source>
        <translation>実行したケースには、判定に使える上限がありません。</translation>
    </message>
    <message>
        <source>This run has no verified figure for it.</source>
        <translation>この測定には、該当する検証済みの数値がありません。</translation>
    </message>
    <message>
        <source>Run the benchmark &quot;%1&quot;.</source>
        <translation>ベンチマーク「%1」を実行してください。</translation>
    </message>
    <message>
        <source>The run was disturbed, so this may not be the card&apos;s doing.</source>
        <translation>測定に外乱があったため、カードが原因とは限りません。</translation>
    </message>
    <message>
        <source>%1, %2 of the limit of %3</source>
        <translation>%1（上限 %3 の %2）</translation>
    </message>
    <message>
        <source>Overclocking, undervolting, heat, a weak power supply, a driver fault or a failing card.</source>
        <translation>オーバークロック、低電圧化、熱、電源の容量不足、ドライバーの不具合、またはカードの故障。</translation>
    </message>
    <message>
        <source>Put clocks and voltages back to their defaults, update the driver, and run the stability test.</source>
        <translation>クロックと電圧を既定値に戻し、ドライバーを更新して、安定性テストを実行してください。</translation>
    </message>
    <message>
        <source>The first was %1 (%2): %3</source>
        <translation>最初の例は %1（%2）です: %3</translation>
    </message>
    <message>
        <source>%1 of %2 figures varied by more than %3.</source>
        <translation>%2 件中 %1 件の数値で、ばらつきが %3 を超えました。</translation>
    </message>
    <message>
        <source>The device stopped answering. What had finished before still stands.</source>
        <translation>デバイスが応答しなくなりました。それまでに終わった結果は有効です。</translation>
    </message>
    <message>
        <source>Restart Warpgauge.</source>
        <translation>Warpgauge を再起動してください。</translation>
    </message>
    <message>
        <source>The stability test failed.</source>
        <translation>安定性テストは不合格でした。</translation>
    </message>
    <message>
        <source>Cases that failed or gave an impossible figure: %1 of %2.</source>
        <translation>%2 件中 %1 件のケースが、失敗するか、ありえない数値を出しました。</translation>
    </message>
    <message>
        <source>In another tool&apos;s log, that is more often the tool&apos;s fault than the card&apos;s.</source>
        <translation>ほかのツールのログでは、カードよりツール側の問題であることが多いです。</translation>
    </message>
    <message>
        <source>Close games, videos and other programs that calculate, and run again.</source>
        <translation>ゲームや動画など、計算を行うプログラムを閉じて、もう一度実行してください。</translation>
    </message>
    <message>
        <source>Another program is using the card, so the figures are those of a part of it.</source>
        <translation>ほかのプログラムがカードを使っているため、数値は性能の一部しか表していません。</translation>
    </message>
    <message>
        <source>The card was %1 busy before the run began.</source>
        <translation>測定の開始前から、カードの使用率が %1 でした。</translation>
    </message>
    <message>
        <source>Another program opened the card during the run.</source>
        <translation>測定中に、ほかのプログラムがカードを使い始めました。</translation>
    </message>
    <message>
        <source>Something else was using the computer, or its clocks kept changing.</source>
        <translation>ほかの処理が PC を使っていたか、クロックが変動し続けていました。</translation>
    </message>
    <message>
        <source>The smoke was drawn by %1, not by this card.</source>
        <translation>煙を描画したのは、このカードではなく %1 です。</translation>
    </message>
    <message>
        <source>OpenGL runs on the CPU, as it does in a remote session or without the card&apos;s driver.</source>
        <translation>OpenGL が CPU で動いています。リモート接続中や、カードのドライバーがないときに起こります。</translation>
    </message>
    <message>
        <source>Run on the computer&apos;s own display, with the card&apos;s graphics driver installed.</source>
        <translation>カードのグラフィックスドライバーをインストールし、PC 本体の画面で実行してください。</translation>
    </message>
    <message>
        <source>The display is driven by another GPU, most likely the integrated one.</source>
        <translation>画面は別の GPU（おそらく内蔵 GPU）が出力しています。</translation>
    </message>
    <message>
        <source>Plug the monitor into the card. On a laptop, start Warpgauge on the NVIDIA GPU.</source>
        <translation>モニターをカードに接続してください。ノート PC では、Warpgauge を NVIDIA の GPU で起動してください。</translation>
    </message>
    <message>
        <source>FP64 runs at 1/%1 of that by design, which is no fault: an older card may be faster at it.</source>
        <translation>FP64 がその 1/%1 なのは仕様で、故障ではありません。古いカードのほうが速いこともあります。</translation>
    </message>
    <message>
        <source>The cores ran at %1, and are rated for %2.</source>
        <translation>コアは %1 で動作しました。定格は %2 です。</translation>
    </message>
    <message>
        <source>The card slowed itself down: see Cooling.</source>
        <translation>カードが自ら減速しました。「冷却」を参照してください。</translation>
    </message>
    <message>
        <source>Its power limit of %1 holds it back.</source>
        <translation>電力制限（%1）で性能が抑えられています。</translation>
    </message>
    <message>
        <source>Its power limit holds it back.</source>
        <translation>電力制限で性能が抑えられています。</translation>
    </message>
    <message>
        <source>Plug a laptop in and choose its fastest mode. Undo any lowered power limit.</source>
        <translation>ノート PC は電源につなぎ、最速のモードを選んでください。電力制限を下げていれば元に戻してください。</translation>
    </message>
    <message>
        <source>A power-saving mode or a tuning tool keeps the clock down.</source>
        <translation>省電力モードかチューニングツールがクロックを抑えています。</translation>
    </message>
    <message>
        <source>Choose the fastest power mode, and put the clocks back to their defaults.</source>
        <translation>最速の電源モードを選び、クロックを既定値に戻してください。</translation>
    </message>
    <message>
        <source>Memory moves %1.</source>
        <translation>メモリ帯域幅は %1です。</translation>
    </message>
    <message>
        <source>The memory ran at %1 at most, and is rated for %2.</source>
        <translation>メモリは最高でも %1 で動作しました。定格は %2 です。</translation>
    </message>
    <message>
        <source>Plug a laptop in, choose the fastest power mode, and undo any lowered memory clock.</source>
        <translation>ノート PC は電源につなぎ、最速の電源モードを選んでください。メモリクロックを下げていれば元に戻してください。</translation>
    </message>
    <message>
        <source>Healthy cards reach about 90%. Memory that is overclocked or too hot repeats transfers.</source>
        <translation>正常なカードは約 90% に達します。メモリはオーバークロックや過熱で転送をやり直します。</translation>
    </message>
    <message>
        <source>Put the memory clock back to its default, close other programs, and run again.</source>
        <translation>メモリクロックを既定値に戻し、ほかのプログラムを閉じて、もう一度実行してください。</translation>
    </message>
    <message>
        <source>FP32 reaches %1.</source>
        <translation>FP32 は %1です。</translation>
    </message>
    <message>
        <source>Healthy cards reach about 100%. Another program or a low clock may have held this one back.</source>
        <translation>正常なカードは約 100% に達します。ほかのプログラムか低いクロックが妨げた可能性があります。</translation>
    </message>
    <message>
        <source>Close other programs, choose the fastest power mode, and run again.</source>
        <translation>ほかのプログラムを閉じ、最速の電源モードを選んで、もう一度実行してください。</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1 倍</translation>
    </message>
    <message>
        <source>The CPU&apos;s gain from %1 over a plain loop, on one core in FP32: %2. GEMM&apos;s includes working in blocks that fit the caches.</source>
        <translation>CPU での、単純なループに対する %1 の効果（1 コア、FP32）: %2。GEMM には、キャッシュに収まるブロック単位で処理する効果も含まれます。</translation>
    </message>
    <message>
        <source>Its gain from all cores over one: %1. GEMM gains with every core; the other routines only until the memory can go no faster.</source>
        <translation>1 コアに対する全コアの効果: %1。GEMM はコアの数だけ速くなりますが、ほかのルーチンはメモリの速度で頭打ちになります。</translation>
    </message>
    <message>
        <source>%1 as reported</source>
        <translation>報告値 %1</translation>
    </message>
    <message>
        <source>Route to the device</source>
        <translation>デバイスへのアクセス方法</translation>
    </message>
    <message>
        <source>Native code</source>
        <translation>ネイティブコード</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of %2. Choose from: %3.</source>
        <translation>「%1」は %2 の値ではありません。次から選んでください: %3。</translation>
    </message>
    <message>
        <source>%1 is out of range for %2, which takes %3.</source>
        <translation>%1 は %2 の範囲（%3）の外です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1, or %2 for integers</source>
        <translation>%1（整数は %2）</translation>
    </message>
    <message>
        <source>This benchmark does not run on %1.</source>
        <translation>このベンチマークは %1 では実行できません。</translation>
    </message>
    <message>
        <source>Run with my settings</source>
        <translation>この設定で実行</translation>
    </message>
    <message>
        <source>Measures %1.</source>
        <translation>%1 を測定します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Write it like 4096, 100k, 1Mi or 2^20.</source>
        <translation>「%1」は整数ではありません。4096、100k、1Mi、2^20 のように書いてください。</translation>
    </message>
    <message>
        <source>%1 leads in %2, at %3 the slowest, %4.</source>
        <translation>%2 は %1 が最高で、最も遅い %4 の %3です。</translation>
    </message>
    <message>
        <source>Rows of the product, M</source>
        <translation>積の行数 M</translation>
    </message>
    <message>
        <source>Unnamed CPU</source>
        <translation>名前のない CPU</translation>
    </message>
    <message>
        <source>%1 good, %2 wrong</source>
        <translation>正常 %1 件、誤り %2 件</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>%1 相当</translation>
    </message>
    <message>
        <source>No NVIDIA driver was found. If this computer has an NVIDIA card, install driver %1 or later.</source>
        <translation>NVIDIA のドライバーが見つかりません。NVIDIA のカードがある場合は、ドライバー %1 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this build uses %2. Install driver %3 or later.</source>
        <translation>NVIDIA のドライバーが古すぎます。対応するのは CUDA %1 までで、このビルドは %2 を使います。ドライバー %3 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>There is no benchmark &quot;%1&quot;. Choose from: %2.</source>
        <translation>「%1」というベンチマークはありません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot; here. Choose from: %2.</source>
        <translation>ここには「%1」というキーはありません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write it like 4096, 32MiB, 1.5GiB, 2GB or 2^20.</source>
        <translation>「%1」はサイズではありません。4096、32MiB、1.5GiB、2GB、2^20 のように書いてください。</translation>
    </message>
    <message>
        <source>The module cannot be loaded (%1). %2</source>
        <translation>モジュールを読み込めません（%1）。%2</translation>
    </message>
    <message>
        <source>This build has no CUDA. Install the CUDA toolkit, 12 or 13, and build again.</source>
        <translation>このビルドには CUDA がありません。CUDA Toolkit 12 か 13 をインストールして、ビルドし直してください。</translation>
    </message>
    <message>
        <source>Install Warpgauge again.</source>
        <translation>Warpgauge をインストールし直してください。</translation>
    </message>
    <message>
        <source>This build has no OpenCL. Install its headers (ocl-icd-opencl-dev on Debian or Ubuntu) and build again.</source>
        <translation>このビルドには OpenCL がありません。ヘッダー（Debian と Ubuntu では ocl-icd-opencl-dev）をインストールして、ビルドし直してください。</translation>
    </message>
    <message>
        <source>It needs the OpenCL loader, which comes with a GPU driver; on Debian or Ubuntu it is ocl-icd-libopencl1.</source>
        <translation>OpenCL ローダーが必要です。GPU のドライバーに付属しており、Debian と Ubuntu では ocl-icd-libopencl1 です。</translation>
    </message>
    <message>
        <source>Sensors and the PCIe link cannot be read (%1). NVML comes with the NVIDIA driver: reinstall the driver, or restart if it was just updated.</source>
        <translation>センサーと PCIe リンクを読み取れません（%1）。NVML は NVIDIA のドライバーに付属しています。ドライバーをインストールし直すか、更新した直後なら再起動してください。</translation>
    </message>
    <message>
        <source>Classic vectors, FP32</source>
        <translation>クラシックのベクトル, FP32</translation>
    </message>
    <message>
        <source>Classic vectors, FP64</source>
        <translation>クラシックのベクトル, FP64</translation>
    </message>
    <message>
        <source>Classic GEMM, FP32</source>
        <translation>クラシックの GEMM, FP32</translation>
    </message>
    <message>
        <source>Classic GEMM, FP64</source>
        <translation>クラシックの GEMM, FP64</translation>
    </message>
    <message>
        <source>The NVIDIA driver found no card. Check that CUDA_VISIBLE_DEVICES does not hide it.</source>
        <translation>NVIDIA のドライバーはカードを見つけられませんでした。CUDA_VISIBLE_DEVICES で隠されていないか確認してください。</translation>
    </message>
    <message>
        <source>CUDA could not start: %1 (%2). Restart the computer if the driver was just updated.</source>
        <translation>CUDA を開始できません: %1（%2）。ドライバーを更新した直後なら、コンピューターを再起動してください。</translation>
    </message>
    <message>
        <source>No OpenCL driver has a device here. Install your GPU maker&apos;s driver; on Debian or Ubuntu that is nvidia-opencl-icd, intel-opencl-icd or mesa-opencl-icd, or pocl-opencl-icd for the CPU.</source>
        <translation>デバイスのある OpenCL ドライバーがありません。GPU メーカーのドライバーをインストールしてください。Debian と Ubuntu では nvidia-opencl-icd、intel-opencl-icd、mesa-opencl-icd のいずれかで、CPU 用は pocl-opencl-icd です。</translation>
    </message>
    <message>
        <source>Own kernel, mma.sync</source>
        <translation>独自カーネル, mma.sync</translation>
    </message>
    <message>
        <source>FP16 by precision of the sum</source>
        <translation>累算の型別の FP16</translation>
    </message>
    <message>
        <source>Enlarge the window to see this chart.</source>
        <translation>グラフを見るには、ウィンドウを大きくしてください。</translation>
    </message>
</context>
</TS>
