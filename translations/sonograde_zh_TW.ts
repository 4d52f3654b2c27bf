<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CardText</name>
    <message>
        <source>Accuracy on patients it was not trained on</source>
        <translation>在未用於訓練的病人上的準確度</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少為</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Positive cases</source>
        <translation>陽性例數</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信賴區間</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%1: a negative was given to %L2 of %L3 with the disease, and %L4 of %L5 without it.</source>
        <translation>%1：%L3 位患病者中有 %L2 位、%L5 位未患病者中有 %L4 位得到陰性結果。</translation>
    </message>
    <message>
        <source>The right viewpoint for %1 of images.</source>
        <translation>%1 的影像切面判定正確。</translation>
    </message>
    <message>
        <source>The exact grade for %1 of patients, and within one grade for %2.</source>
        <translation>%1 的病人分級完全正確，%2 的病人相差不超過一級。</translation>
    </message>
    <message numerus="yes">
        <source>Among the %n patient(s) who got a grade, those figures are %1 and %2.</source>
        <translation>
            <numerusform>在獲得分級的 %n 位病人中，這兩個數值為 %1 與 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their candidates hold the true grade for %1, and are %2 grades wide on average.</source>
        <translation>其候選分級包含真實分級的比例為 %1，平均寬度為 %2 級。</translation>
    </message>
    <message>
        <source>Liver outlines: Dice %1, on %L2 images.</source>
        <translation>肝臟輪廓：Dice 為 %1，共 %L2 張影像。</translation>
    </message>
    <message>
        <source>Kidney outlines: Dice %1, on %L2 images.</source>
        <translation>腎臟輪廓：Dice 為 %1，共 %L2 張影像。</translation>
    </message>
    <message>
        <source>its accuracy was never measured.</source>
        <translation>其準確度從未測量。</translation>
    </message>
    <message>
        <source>it lets through %1 of good liver images, and turns away %2 of other images (%L3 images).</source>
        <translation>合格的肝臟影像有 %1 通過，其他影像有 %2 被拒（%L3 張影像）。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>訓練資料</translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation>
            <numerusform>%n 位病人</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation>超音波儀</translation>
    </message>
    <message>
        <source>View groups</source>
        <translation>切面組</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>年齡</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1（含）以下</translation>
    </message>
    <message>
        <source>%1 and over</source>
        <translation>%1 歲以上</translation>
    </message>
    <message>
        <source>Mild, moderate and severe from</source>
        <translation>輕度、中度、重度的起始分數</translation>
    </message>
    <message>
        <source>Positive from</source>
        <translation>陽性的起始分數</translation>
    </message>
    <message>
        <source>Negative only below</source>
        <translation>低於此值才判為陰性</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>檢查碼</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>histology, pdff, reader or reader-after-model</source>
        <translation>histology、pdff、reader 或 reader-after-model</translation>
    </message>
    <message>
        <source>the name of a file in the model&apos;s folder</source>
        <translation>模型資料夾中某個檔案的名稱</translation>
    </message>
    <message>
        <source>one network or more</source>
        <translation>至少一個網路</translation>
    </message>
    <message>
        <source>the same for every member</source>
        <translation>所有成員都相同的值</translation>
    </message>
    <message>
        <source>three rising scores</source>
        <translation>三個遞增的分數</translation>
    </message>
    <message>
        <source>of pixels, for an anatomy model</source>
        <translation>逐畫素的（用於解剖模型）</translation>
    </message>
    <message>
        <source>one threshold</source>
        <translation>一個閾值</translation>
    </message>
    <message>
        <source>above 0</source>
        <translation>大於 0 的數</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>不小於 0 的數</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>串列</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>權限不足</translation>
    </message>
    <message>
        <source>left or right</source>
        <translation>left 或 right</translation>
    </message>
    <message>
        <source>a to f, LLL, RLL, LKC or SC</source>
        <translation>a 至 f、LLL、RLL、LKC 或 SC</translation>
    </message>
    <message>
        <source>a number of pixels</source>
        <translation>像素數</translation>
    </message>
    <message>
        <source>an organ, then x and y of three corners or more</source>
        <translation>器官名稱，其後為至少三個頂點的 x 與 y</translation>
    </message>
    <message>
        <source>from 0 to 100</source>
        <translation>0 至 100 的數</translation>
    </message>
    <message>
        <source>within one grade of what its fat_percent gives</source>
        <translation>與其 fat_percent 對應的分級相差不超過一級</translation>
    </message>
    <message>
        <source>the path of an image</source>
        <translation>影像的路徑</translation>
    </message>
    <message>
        <source>a frame number, counted from 0</source>
        <translation>影格編號（從 0 起算）</translation>
    </message>
    <message>
        <source>given, since folds are split by patient</source>
        <translation>非空白的值（因為各折依病人劃分）</translation>
    </message>
    <message>
        <source>histology, unless there is a grade</source>
        <translation>histology（除非已有分級）</translation>
    </message>
    <message>
        <source>a to f</source>
        <translation>a 至 f</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes 或 no</translation>
    </message>
    <message>
        <source>0 to 3, or none, mild, moderate or severe</source>
        <translation>0 至 3，或 none、mild、moderate、severe</translation>
    </message>
    <message>
        <source>given, since folds are split by it</source>
        <translation>非空白的值（因為各折依此欄劃分）</translation>
    </message>
    <message>
        <source>written as KEY=VALUE</source>
        <translation>KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>a key of the recipe</source>
        <translation>訓練方案中的設定鍵</translation>
    </message>
    <message>
        <source>false for a task with boxes</source>
        <translation>false（用於需要框選的任務）</translation>
    </message>
    <message>
        <source>one network, with tuning alone, for outlines</source>
        <translation>單個網路，且只做微調（用於輪廓）</translation>
    </message>
    <message>
        <source>folds or all, for several backbones</source>
        <translation>folds 或 all（使用多個骨幹網路時）</translation>
    </message>
    <message>
        <source>false, unless the recipe only probes a bundled model</source>
        <translation>false（除非訓練方案只對內建模型做探測訓練）</translation>
    </message>
    <message>
        <source>above 0 and at most 1</source>
        <translation>大於 0 且不超過 1 的數</translation>
    </message>
    <message>
        <source>2 or more, to fit a threshold</source>
        <translation>2 以上（才能配適閾值）</translation>
    </message>
    <message>
        <source>a probability, unless --threshold is given</source>
        <translation>機率（除非指定了 --threshold）</translation>
    </message>
    <message>
        <source>three rising percentages</source>
        <translation>三個遞增的百分比</translation>
    </message>
    <message>
        <source>histology, unless there is a grade or --fat-cutoffs is given</source>
        <translation>histology（除非有分級，或指定了 --fat-cutoffs）</translation>
    </message>
    <message>
        <source>given, since this patient has several studies on one scanner</source>
        <translation>非空白的值（因為此病人在同一台超音波儀上有多筆檢查）</translation>
    </message>
    <message>
        <source>a column with at most 30 different values</source>
        <translation>相異值不超過 30 個的欄</translation>
    </message>
    <message>
        <source>a number in at least one row</source>
        <translation>至少有一列為數字的欄</translation>
    </message>
    <message>
        <source>a computer&apos;s name or IPv4 address, without a port</source>
        <translation>電腦名稱或 IPv4 位址（不含連接埠）</translation>
    </message>
    <message>
        <source>from 1 to 65535</source>
        <translation>1 至 65535 的數</translation>
    </message>
    <message>
        <source>called AE title</source>
        <translation>受話端 AE Title</translation>
    </message>
    <message>
        <source>calling AE title</source>
        <translation>發話端 AE Title</translation>
    </message>
    <message>
        <source>C-MOVE port</source>
        <translation>C-MOVE 連接埠</translation>
    </message>
    <message>
        <source>from 1 to 3600 seconds</source>
        <translation>1 至 3600 秒</translation>
    </message>
    <message>
        <source>given together with its key</source>
        <translation>與私密金鑰一併提供的檔案</translation>
    </message>
    <message>
        <source>on, for a certificate to be used</source>
        <translation>開啟（才能使用憑證）</translation>
    </message>
    <message>
        <source>the name of a saved archive, unless --host, --port and --called-ae are given</source>
        <translation>已儲存的影像伺服器名稱（除非指定了 --host、--port 與 --called-ae）</translation>
    </message>
    <message>
        <source>it does not speak TLS on this port, or wants a certificate of ours that it trusts</source>
        <translation>對方在此連接埠不支援 TLS，或要求本機提供它信任的憑證</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>it has no SOP class or instance UID</source>
        <translation>缺少 SOP 類別或實例 UID</translation>
    </message>
    <message>
        <source>at most 64 characters, without a backslash</source>
        <translation>最多 64 個字元，且不含反斜線</translation>
    </message>
    <message>
        <source>a date such as 2024-03-31</source>
        <translation>日期，例如 2024-03-31</translation>
    </message>
    <message>
        <source>no later than the last date</source>
        <translation>不晚於結束日期的日期</translation>
    </message>
    <message>
        <source>given, for C-MOVE over TLS</source>
        <translation>非空白的值（透過 TLS 使用 C-MOVE 時）</translation>
    </message>
    <message>
        <source>study UID</source>
        <translation>檢查 UID</translation>
    </message>
    <message>
        <source>digits and dots, at most 64</source>
        <translation>數字與句點，最多 64 個字元</translation>
    </message>
    <message>
        <source>TLS could not be set up</source>
        <translation>無法建立 TLS</translation>
    </message>
    <message>
        <source>that of the certificate</source>
        <translation>與憑證相符的金鑰</translation>
    </message>
    <message>
        <source>gallbladder, for an experiment</source>
        <translation>gallbladder（進行實驗時）</translation>
    </message>
    <message>
        <source>such as 5-fold, 5-all or single</source>
        <translation>5-fold、5-all 或 single 之類的值</translation>
    </message>
    <message>
        <source>two or more, for --mixed</source>
        <translation>兩個以上（使用 --mixed 時）</translation>
    </message>
    <message>
        <source>a column with two values or more</source>
        <translation>至少有兩個相異值的欄</translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation>無法讀取其檔案清單</translation>
    </message>
    <message>
        <source>it is larger than the archive says</source>
        <translation>實際大小超過壓縮檔所記載的大小</translation>
    </message>
    <message>
        <source>its palette cannot be read</source>
        <translation>無法讀取其調色盤</translation>
    </message>
    <message>
        <source>a frame does not match its header</source>
        <translation>有影格與檔頭不符</translation>
    </message>
    <message>
        <source>signed samples</source>
        <translation>帶正負號的取樣值</translation>
    </message>
    <message>
        <source>a frame cannot be decoded</source>
        <translation>有影格無法解碼</translation>
    </message>
    <message>
        <source>its picture cannot be decoded</source>
        <translation>無法解碼其圖片</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>沒有像素</translation>
    </message>
    <message>
        <source>its database is empty</source>
        <translation>其資料庫是空的</translation>
    </message>
    <message>
        <source>from 1 to 256</source>
        <translation>1 至 256 的數</translation>
    </message>
    <message>
        <source>from 1 to the number of stages, and 1 for VGG</source>
        <translation>1 至階段總數之間的數（VGG 則為 1）</translation>
    </message>
    <message>
        <source>two stages or more, for outlines</source>
        <translation>兩個或更多階段（用於輪廓）</translation>
    </message>
    <message>
        <source>from 1 to 64</source>
        <translation>1 至 64 的數</translation>
    </message>
    <message>
        <source>from 32 to 1024</source>
        <translation>32 至 1024 的數</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>0 至 1 的數</translation>
    </message>
    <message>
        <source>from 0 to 0.25</source>
        <translation>0 至 0.25 的數</translation>
    </message>
    <message>
        <source>from 16 to 1024</source>
        <translation>16 至 1024 的數</translation>
    </message>
    <message>
        <source>The intraclass correlation</source>
        <translation>組內相關係數</translation>
    </message>
    <message>
        <source>The model&apos;s domain</source>
        <translation>模型的適用範圍</translation>
    </message>
    <message>
        <source>The AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The ROC curve</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>A mean</source>
        <translation>平均數</translation>
    </message>
    <message>
        <source>A variance</source>
        <translation>變異數</translation>
    </message>
    <message>
        <source>A quantile</source>
        <translation>分位數</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation>Spearman 相關係數</translation>
    </message>
    <message>
        <source>written with a decimal point and no thousands separator</source>
        <translation>以句點作為小數點且不含千分位符號的數字</translation>
    </message>
    <message>
        <source>written with a decimal comma like the others</source>
        <translation>與其他值一樣以逗號作為小數點的數字</translation>
    </message>
    <message>
        <source>yes or no, or 1 or 0</source>
        <translation>yes 或 no，或 1 或 0</translation>
    </message>
    <message>
        <source>none for a head of classes</source>
        <translation>none（輸出層為分類型時）</translation>
    </message>
    <message>
        <source>given a probe, tuning or both</source>
        <translation>含有 probe、tuning 或兩者的設定</translation>
    </message>
    <message>
        <source>one or more numbers above 0</source>
        <translation>一個或多個大於 0 的數</translation>
    </message>
    <message>
        <source>one that no other archive has</source>
        <translation>未與其他影像伺服器重複的名稱</translation>
    </message>
    <message>
        <source>the video could not be encoded, or the disk is full</source>
        <translation>無法編碼視訊，或磁碟已滿</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>重複性</translation>
    </message>
    <message>
        <source>it has no struct data with id, fat and images</source>
        <translation>其中沒有包含 id、fat 與 images 的結構 data</translation>
    </message>
    <message>
        <source>its rows are not an image&apos;s name and 0 or 1</source>
        <translation>其各列不是「影像名稱，0 或 1」的形式</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>輕度</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>given in at least one row</source>
        <translation>至少在一列中提供</translation>
    </message>
    <message>
        <source>a sequence in its header is not closed as it should be</source>
        <translation>其檔頭中的一個序列未正確結束</translation>
    </message>
    <message>
        <source>its frames cannot be found</source>
        <translation>找不到其中的影格</translation>
    </message>
    <message>
        <source>an unknown video codec</source>
        <translation>未知的視訊編碼</translation>
    </message>
    <message>
        <source>its main picture is of an unknown kind</source>
        <translation>其主圖片的類型不明</translation>
    </message>
    <message>
        <source>part of its picture is missing</source>
        <translation>其圖片缺少一部分</translation>
    </message>
    <message>
        <source>its frames change shape</source>
        <translation>其各影格的尺寸不一致</translation>
    </message>
    <message>
        <source>it needs lists of images, annotations and categories</source>
        <translation>需要 images、annotations 和 categories 三個列表</translation>
    </message>
    <message>
        <source>two images have one id</source>
        <translation>兩張影像的 id 相同</translation>
    </message>
    <message>
        <source>an annotation names an image or a category that is not listed</source>
        <translation>某個標註引用了未列出的影像或類別</translation>
    </message>
    <message>
        <source>it has masks or boxes, and not polygons</source>
        <translation>其中是遮罩或矩形框，而不是多邊形</translation>
    </message>
    <message>
        <source>a polygon needs x and y of three corners or more</source>
        <translation>多邊形至少需要三個頂點的 x 和 y</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Qualifying</source>
        <translation>合格與否</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>分級</translation>
    </message>
    <message>
        <source>Gallbladder box</source>
        <translation>膽囊框</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>Is this a plain view of the liver that could be graded?</source>
        <translation>這是可供分級的一般肝臟切面嗎？</translation>
    </message>
    <message>
        <source>Where was the probe?</source>
        <translation>探頭放在哪裡？</translation>
    </message>
    <message>
        <source>How fatty is this study&apos;s liver?</source>
        <translation>這筆檢查的脂肪肝程度為何？</translation>
    </message>
    <message>
        <source>Drag a box round the gallbladder.</source>
        <translation>請拖曳以框選膽囊。</translation>
    </message>
    <message>
        <source>Does this infant have biliary atresia?</source>
        <translation>這名嬰兒有膽道閉鎖嗎？</translation>
    </message>
    <message>
        <source>No: another organ</source>
        <translation>否：其他器官</translation>
    </message>
    <message>
        <source>No: poor image</source>
        <translation>否：影像品質不佳</translation>
    </message>
    <message>
        <source>No: Doppler or M-mode</source>
        <translation>否：都卜勒或 M 模式</translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>以上皆非</translation>
    </message>
    <message>
        <source>The gallbladder is not seen</source>
        <translation>未見膽囊</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation>已框選</translation>
    </message>
</context>
<context>
    <name>CircumstancesPane</name>
    <message>
        <source>change circumstances</source>
        <translation>變更檢查狀況</translation>
    </message>
    <message>
        <source>The gallbladder was not seen</source>
        <translation>未見膽囊</translation>
    </message>
    <message>
        <source>The infant had not fasted</source>
        <translation>嬰兒未禁食</translation>
    </message>
</context>
<context>
    <name>DiagnosisPane</name>
    <message>
        <source>Final diagnosis</source>
        <translation>最終診斷</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>change reference</source>
        <translation>變更參考標準</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Model card</source>
        <translation>模型卡</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>滑鼠</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Zoom about the cursor</source>
        <translation>以游標為中心縮放</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖曳</translation>
    </message>
    <message>
        <source>Pan, or use the chosen tool</source>
        <translation>平移，或使用所選工具</translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation>中鍵拖曳</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右鍵拖曳</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>亮度與對比</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>按兩下</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重設檢視</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Sonograde %1</source>
        <translation>Sonograde %1</translation>
    </message>
    <message>
        <source>Grades fatty liver from B-mode ultrasound, after Li et al., World Journal of Gastroenterology, 2022, and helps assess jaundiced infants for biliary atresia, after Zhou et al., Nature Communications, 2021.</source>
        <translation>依據 Li et al.（World Journal of Gastroenterology，2022）的方法，以 B 模式超音波為脂肪肝分級；並依據 Zhou et al.（Nature Communications，2021）的方法，協助評估黃疸嬰兒是否有膽道閉鎖。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, LibTorch, OpenCV, DCMTK, VTK, QCustomPlot and Eigen.</source>
        <translation>本程式為自由軟體，依 GNU 通用公共授權條款第 3 版或更新版本授權，不提供任何擔保。以 Qt、LibTorch、OpenCV、DCMTK、VTK、QCustomPlot 與 Eigen 建置。</translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation>關於 Sonograde</translation>
    </message>
</context>
<context>
    <name>FatTestsPane</name>
    <message>
        <source>Biopsy fat, %</source>
        <translation>切片脂肪含量（%）</translation>
    </message>
    <message>
        <source>Biopsy grade</source>
        <translation>切片分級</translation>
    </message>
    <message>
        <source>MRI fat fraction, %</source>
        <translation>MRI 脂肪分率（%）</translation>
    </message>
    <message>
        <source>CAP, dB/m</source>
        <translation>CAP（dB/m）</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>change reference</source>
        <translation>變更參考標準</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not stored: it must be a number from %2 to %3.</source>
        <translation>「%1」未儲存：必須是 %2 至 %3 的數字。</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Concordance</source>
        <translation>一致程度</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>These have no intervals or tests, since some patients have several pairs.</source>
        <translation>由於部分病人有多組配對，這些數值沒有信賴區間或檢定。</translation>
    </message>
    <message>
        <source>ICC, absolute agreement</source>
        <translation>ICC（絕對一致性）</translation>
    </message>
    <message>
        <source>ICC, consistency</source>
        <translation>ICC（相對一致性）</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation>Spearman 相關係數</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kappa, linear weights</source>
        <translation>Kappa（線性加權）</translation>
    </message>
    <message>
        <source>Kappa, quadratic weights</source>
        <translation>Kappa（二次加權）</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test</source>
        <translation>McNemar 精確檢定</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Lowest, regressed</source>
        <translation>最低值（迴歸）</translation>
    </message>
    <message>
        <source>Highest, regressed</source>
        <translation>最高值（迴歸）</translation>
    </message>
    <message>
        <source>Bias is the mean difference, and the limits of agreement, bias ± 1.96 SD, are where 95% of differences lie; they are not a confidence interval (Bland and Altman 1999). Figures in brackets are 95% confidence intervals, by Student&apos;s t, with variances from resampling patients where one gives several pairs. For regression-based limits, the difference and then the absolute residual were regressed on the mean by polynomials of degree %1, and the latter scaled by 1.96·√(π/2). Their extremes over the observed range have intervals from %2 resamples of patients: the extremes of a simultaneous inner band and a pointwise outer one. An extreme is biased outwards, so the constant limits stand beside it.</source>
        <translation>偏差為差值的平均數；一致性界限（偏差 ± 1.96 個標準差）是 95% 的差值所在的範圍，並非信賴區間（Bland and Altman 1999）。括號內為依 Student t 分布計算的 95% 信賴區間；若同一病人有多組配對，變異數由病人重抽樣求得。迴歸式界限是以 %1 次多項式，先後將差值與殘差絕對值對平均數做迴歸，再將後者乘以 1.96·√(π/2)。界限在觀察範圍內的極值附有區間，由 %2 次病人重抽樣求得：內側取同時信賴帶的極值，外側取逐點信賴帶的極值。極值會向外偏誤，因此並列固定界限。</translation>
    </message>
    <message>
        <source>Agreement of %1 with %2</source>
        <translation>%1 與 %2 的一致性</translation>
    </message>
    <message>
        <source>The regression of the limits</source>
        <translation>界限的迴歸</translation>
    </message>
    <message>
        <source>Bland–Altman analysis of %1</source>
        <translation>%1 的 Bland–Altman 分析</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配對數</translation>
    </message>
    <message>
        <source>Mean of %1 and %2</source>
        <translation>%1 與 %2 的平均數</translation>
    </message>
    <message>
        <source>Constant limits</source>
        <translation>固定界限</translation>
    </message>
    <message>
        <source>Regression-based limits</source>
        <translation>迴歸式界限</translation>
    </message>
    <message>
        <source>The bias of %1 is %2, and 95% of differences lie between %3 and %4.</source>
        <translation>%1 的偏差為 %2，95% 的差值介於 %3 與 %4 之間。</translation>
    </message>
    <message>
        <source>ICCs are two-way, for single measurements (McGraw and Wong). Spearman&apos;s interval is Bonett and Wright&apos;s, and kappa&apos;s is Fleiss, Cohen and Everitt&apos;s.</source>
        <translation>ICC 採二因子、單次測量模式（McGraw and Wong）。Spearman 相關係數的區間採 Bonett and Wright 法，kappa 的區間採 Fleiss, Cohen and Everitt 法。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Maps that a reader found on the gallbladder</source>
        <translation>判讀者認定落在膽囊上的關注區域圖</translation>
    </message>
    <message>
        <source>The model was</source>
        <translation>模型判定</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>診斷</translation>
    </message>
    <message>
        <source>On it</source>
        <translation>落在膽囊上</translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation>膽道閉鎖</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Maps whose peak lay in the reader&apos;s box</source>
        <translation>峰值落在判讀者框內的關注區域圖</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>框內</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>隨機預期</translation>
    </message>
    <message>
        <source>The crop is barely larger than the box, so only the excess over chance means anything.</source>
        <translation>裁切範圍只比框略大，因此只有超出隨機預期的部分才有意義。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>關注區域</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Images: %1, of %2 infants, %3 of whom have biliary atresia.</source>
        <translation>影像：%1 張，來自 %2 名嬰兒，其中 %3 名有膽道閉鎖。</translation>
    </message>
    <message>
        <source>Out of fold, by single networks</source>
        <translation>折外結果（單一網路）</translation>
    </message>
    <message>
        <source>Reserved patients, by the whole model</source>
        <translation>保留的病人（完整模型）</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>A reader&apos;s AUC is the mean of their sensitivity and specificity, and they are compared with the model on the cases that they read.</source>
        <translation>判讀者的 AUC 為其敏感度與特異度的平均數，並以其判讀過的個案與模型比較。</translation>
    </message>
    <message>
        <source>A reader with the model is positive if either is. Sensitivities and specificities are compared by McNemar&apos;s exact test, and agreement is Cohen&apos;s kappa, both on patients&apos; votes.</source>
        <translation>判讀者搭配模型時，任一方為陽性即為陽性。敏感度與特異度以 McNemar 精確檢定比較，一致性採 Cohen kappa，兩者皆依各病人的投票結果計算。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 + model</source>
        <translation>%1 + 模型</translation>
    </message>
    <message>
        <source>By</source>
        <translation>判定者</translation>
    </message>
    <message>
        <source>P compares an AUC with that of the first row for the same cases.</source>
        <translation>P 值是將該 AUC 與第一列在相同個案上的 AUC 比較的結果。</translation>
    </message>
    <message>
        <source>The AUC of %1 (%2)</source>
        <translation>%1（%2）的 AUC</translation>
    </message>
    <message>
        <source>%1: AUC %2</source>
        <translation>%1：AUC %2</translation>
    </message>
    <message>
        <source>Reserved patients</source>
        <translation>保留的病人</translation>
    </message>
    <message>
        <source>Out of fold</source>
        <translation>折外</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>層級</translation>
    </message>
    <message>
        <source>%1: AUC %2, sensitivity %3, specificity %4.</source>
        <translation>%1：AUC %2，敏感度 %3，特異度 %4。</translation>
    </message>
    <message>
        <source>Graded patients (%1)</source>
        <translation>已分級的病人（%1）</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>依 %1 分組</translation>
    </message>
    <message>
        <source>Agreement on patients</source>
        <translation>病人層級的一致性</translation>
    </message>
    <message>
        <source>First</source>
        <translation>前者</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>後者</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>Patients that only one got right</source>
        <translation>僅一方判定正確的病人</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>判讀者</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Only the model</source>
        <translation>僅模型</translation>
    </message>
    <message>
        <source>Only the reader</source>
        <translation>僅判讀者</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>Accuracy for biliary atresia</source>
        <translation>膽道閉鎖的判定準確度</translation>
    </message>
    <message>
        <source>The model and readers, for biliary atresia</source>
        <translation>模型與判讀者的膽道閉鎖判定</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Patient, vote</source>
        <translation>病人（投票）</translation>
    </message>
    <message>
        <source>Patient, one image</source>
        <translation>病人（單張影像）</translation>
    </message>
    <message>
        <source>An image is called biliary atresia at a score of %1 or more, and the frames of one clip are averaged into one image. A patient&apos;s vote is the majority of their images, a tie counting as disease (Zhou et al. 2021), and their score for the ROC curve is the mean.</source>
        <translation>影像分數達 %1 以上即判為膽道閉鎖；同一段動態影像的各影格取平均，視為一張影像。病人的投票結果取其影像的多數決，平手視為有病（Zhou et al. 2021）；用於 ROC 曲線的分數則取平均數。</translation>
    </message>
    <message>
        <source>A patient&apos;s one image is the one marked as selected, or else the first.</source>
        <translation>病人的單張影像是標記為已選取的那一張，若無則取第一張。</translation>
    </message>
    <message>
        <source>No image is marked as selected, so a patient&apos;s one image is the first in the table.</source>
        <translation>沒有影像標記為已選取，因此病人的單張影像取表格中的第一張。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>輕度</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Accuracy of the liver score</source>
        <translation>肝臟分數的準確度</translation>
    </message>
    <message>
        <source>Studies: %1, of %2 patients. By the reference: %3.</source>
        <translation>檢查：%1 筆，來自 %2 位病人。依參考標準：%3。</translation>
    </message>
    <message>
        <source>The table&apos;s scores are out of fold: each comes from a model that was trained without that patient.</source>
        <translation>表中的評分為折外評分：每個評分都來自未用該病人訓練的模型。</translation>
    </message>
    <message>
        <source>The complete setting, with all four view groups,</source>
        <translation>完整情境（四個切面組齊全）</translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images, with the frames of one loop averaged first, and All View Groups is the mean of a study&apos;s groups (Li et al. 2022). In the individual setting, each group is evaluated on the studies that have %1 images of it, and All View Groups on every study. The complete setting keeps only studies that have %1 images of all four. Thresholds maximise Youden&apos;s index on these same studies, so the figures at them are optimistic.</source>
        <translation>切面組的分數為其影像的平均數（同一段動態影像的影格先取平均），「所有切面組」則為一筆檢查各切面組的平均數（Li et al. 2022）。在個別情境中，各切面組以具有該組 %1 張影像的檢查評估，「所有切面組」則以全部檢查評估。完整情境只保留四組皆有 %1 張影像的檢查。閾值是在同一批檢查上使 Youden 指數最大而得，因此這些閾值下的數值偏樂觀。</translation>
    </message>
    <message>
        <source>Fat ≥ %1%</source>
        <translation>脂肪 ≥ %1%</translation>
    </message>
    <message>
        <source>View group</source>
        <translation>切面組</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>判定項目</translation>
    </message>
    <message>
        <source>Individual setting</source>
        <translation>個別情境</translation>
    </message>
    <message>
        <source>Complete setting</source>
        <translation>完整情境</translation>
    </message>
    <message>
        <source>Accuracy by view group</source>
        <translation>各切面組的準確度</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>閾值</translation>
    </message>
    <message>
        <source>Dots: best thresholds for these studies</source>
        <translation>圓點：這些檢查的最佳閾值</translation>
    </message>
    <message>
        <source>The AUC of %1 for %2</source>
        <translation>%1 判定「%2」的 AUC</translation>
    </message>
    <message>
        <source>%1: AUC %2.</source>
        <translation>%1：AUC %2。</translation>
    </message>
    <message>
        <source>Correlation with fat</source>
        <translation>與脂肪含量的相關性</translation>
    </message>
    <message>
        <source>Correlation with the grade</source>
        <translation>與分級的相關性</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>病人數</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation with the reference: %1.</source>
        <translation>與參考標準的 Spearman 相關係數：%1。</translation>
    </message>
    <message>
        <source>Fat (%)</source>
        <translation>脂肪（%）</translation>
    </message>
    <message>
        <source>Reference grade</source>
        <translation>參考分級</translation>
    </message>
    <message>
        <source>Score against the reference</source>
        <translation>分數與參考標準的對照</translation>
    </message>
    <message>
        <source>Studies that the model graded: %1 (%2).</source>
        <translation>模型給予分級的檢查：%1 筆（%2）。</translation>
    </message>
    <message>
        <source>All View Groups, at the model&apos;s own cut-offs</source>
        <translation>所有切面組（採模型本身的切點）</translation>
    </message>
    <message>
        <source>The AUC of graded studies for %1</source>
        <translation>已分級檢查判定「%1」的 AUC</translation>
    </message>
    <message>
        <source>Graded studies: %1 of %2 (%3)</source>
        <translation>已分級的檢查：%2 筆中的 %1 筆（%3）</translation>
    </message>
    <message>
        <source>The model&apos;s grade, against the reference</source>
        <translation>模型分級與參考標準的對照</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>參考標準</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未分級</translation>
    </message>
    <message>
        <source>In each patient&apos;s first graded study, the grade is exact for %1.</source>
        <translation>以每位病人第一筆已分級的檢查計，分級完全正確者占 %1。</translation>
    </message>
    <message>
        <source>Kappa with quadratic weights is %1.</source>
        <translation>二次加權 kappa 為 %1。</translation>
    </message>
    <message>
        <source>Against FibroScan CAP</source>
        <translation>與 FibroScan CAP 比較</translation>
    </message>
    <message>
        <source>On the studies that have a CAP</source>
        <translation>限有 CAP 的檢查</translation>
    </message>
    <message>
        <source>AUC of CAP</source>
        <translation>CAP 的 AUC</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>The AUC of %1 for %2, where CAP is known,</source>
        <translation>在已知 CAP 的檢查中，%1 判定「%2」的 AUC</translation>
    </message>
    <message>
        <source>CAP</source>
        <translation>CAP</translation>
    </message>
    <message>
        <source>Mild, moderate and severe steatosis start at %1%, %2% and %3% fat.</source>
        <translation>輕度、中度與重度脂肪變性分別自脂肪含量 %1%、%2% 與 %3% 起算。</translation>
    </message>
    <message>
        <source>The reference is the grade given in the table.</source>
        <translation>參考標準為表格中所給的分級。</translation>
    </message>
    <message>
        <source>The table names no reference, so its fat was taken as histological.</source>
        <translation>表格未註明參考標準，因此其脂肪含量視為組織學結果。</translation>
    </message>
    <message>
        <source>a study of %1 qualifying images</source>
        <translation>具有 %1 張合格影像的檢查</translation>
    </message>
    <message>
        <source>This evaluation</source>
        <translation>此項評估</translation>
    </message>
    <message>
        <source>All View Groups</source>
        <translation>所有切面組</translation>
    </message>
    <message>
        <source>The repeatability coefficient for means of k images is 1.96·√(2/k)·s, where s is the standard deviation of a view group&apos;s image scores within a study, corrected for small samples (c4). Frames of one loop count as one image, and one study of each patient was drawn at random. For All View Groups, s is that of the mean of one image from each of the study&apos;s groups. As in Li et al. 2022, s was regressed on the mean score by a cubic, whose maximum over the observed range is reported. Figures in brackets are 95% intervals from %1 resamples of patients: percentile intervals for the pooled coefficient, and for the maximum, the highest points of a simultaneous lower band and a pointwise upper one. A maximum is biased upwards, so the pooled coefficient stands beside it.</source>
        <translation>k 張影像平均數的重複性係數為 1.96·√(2/k)·s，其中 s 為同一筆檢查內某切面組影像分數的標準差，並經小樣本校正（c4）。同一段動態影像的影格視為一張影像，每位病人隨機抽取一筆檢查。「所有切面組」的 s，是從該檢查各切面組各取一張影像所得平均數的標準差。依 Li et al. 2022 的作法，以三次多項式將 s 對平均分數做迴歸，並報告其在觀察範圍內的最大值。括號內為 95% 區間，由 %1 次病人重抽樣求得：合併係數採百分位數區間；最大值採同時信賴帶下界與逐點信賴帶上界各自的最高點。最大值會向上偏誤，因此並列合併係數。</translation>
    </message>
    <message>
        <source>1 image</source>
        <translation>1 張影像</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 張影像</translation>
    </message>
    <message>
        <source>Agreement between scanners</source>
        <translation>超音波儀之間的一致性</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>所有配對</translation>
    </message>
    <message>
        <source>Comparing two scanners, each with %1 images of a view group on one day,</source>
        <translation>比較兩台超音波儀（同一天各有某切面組的 %1 張影像）</translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images. Studies of one patient on two scanners were paired, on the same date where dates are given, for the groups of which both have at least %1 images. Differences are of the scanners in alphabetical order. Agreement is the share of differences within the group&apos;s maximum repeatability coefficient (RC) for three images, from these same studies; with under ten patients, the pooled one.</source>
        <translation>切面組的分數為其影像的平均數。將同一病人在兩台超音波儀上的檢查配對（有日期時限同一天），並只採用兩者皆至少有 %1 張影像的切面組。差值依超音波儀名稱的字母順序相減。一致性是指差值落在該組三張影像最大重複性係數（RC）以內的比例，該係數由同一批檢查求得；病人不足十位時改用合併係數。</translation>
    </message>
    <message>
        <source>Bias and limits of agreement</source>
        <translation>偏差與一致性界限</translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation>超音波儀</translation>
    </message>
    <message>
        <source>RC</source>
        <translation>RC</translation>
    </message>
    <message>
        <source>The repeatability of %1</source>
        <translation>%1 的重複性</translation>
    </message>
    <message>
        <source>Mean score of the two scanners</source>
        <translation>兩台超音波儀的平均分數</translation>
    </message>
    <message>
        <source>Difference in score</source>
        <translation>分數差值</translation>
    </message>
    <message>
        <source>%1, All View Groups: bias %2, limits of agreement %3 to %4.</source>
        <translation>%1，所有切面組：偏差 %2，一致性界限 %3 至 %4。</translation>
    </message>
    <message>
        <source>By pair of scanners</source>
        <translation>依超音波儀配對</translation>
    </message>
    <message>
        <source>Repeatability of the liver score</source>
        <translation>肝臟分數的重複性</translation>
    </message>
    <message>
        <source>Repeatability, which takes separate acquisitions of one view group and not frames of one loop,</source>
        <translation>重複性（須為同一切面組分次擷取的影像，而非同一段動態影像的影格）</translation>
    </message>
    <message>
        <source>Maximum repeatability coefficient</source>
        <translation>最大重複性係數</translation>
    </message>
    <message>
        <source>Pooled repeatability coefficient</source>
        <translation>合併重複性係數</translation>
    </message>
    <message>
        <source>The maximum coefficient of %1</source>
        <translation>%1 的最大係數</translation>
    </message>
    <message>
        <source>With three images of each view group, 95% of repeated All View Groups scores differ by less than %1.</source>
        <translation>每個切面組各取三張影像時，重複測得的「所有切面組」分數有 95% 相差小於 %1。</translation>
    </message>
    <message>
        <source>At the least repeatable score, that figure is %1.</source>
        <translation>在重複性最差的分數處，該數值為 %1。</translation>
    </message>
    <message>
        <source>ROC analysis</source>
        <translation>ROC 分析</translation>
    </message>
    <message>
        <source>A higher score always means positive, and a case is called positive at or above a threshold.</source>
        <translation>分數越高一律代表越偏向陽性，個案分數達到或超過閾值即判為陽性。</translation>
    </message>
    <message>
        <source>Scores were first averaged by %1.</source>
        <translation>分數已先依 %1 取平均。</translation>
    </message>
    <message>
        <source>Two scores are compared on the cases that have both. Operating points other than a given threshold were chosen on these same cases, so their figures are optimistic.</source>
        <translation>兩種分數以兩者皆有的個案進行比較。除了指定的閾值以外，其餘操作點都是在同一批個案上選出的，因此其數值偏樂觀。</translation>
    </message>
    <message>
        <source>Youden</source>
        <translation>Youden</translation>
    </message>
    <message>
        <source>Sensitivity ≥ %1%</source>
        <translation>敏感度 ≥ %1%</translation>
    </message>
    <message>
        <source>Specificity ≥ %1%</source>
        <translation>特異度 ≥ %1%</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>指定值</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Areas under the curve</source>
        <translation>曲線下面積</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>區間</translation>
    </message>
    <message>
        <source>Operating points</source>
        <translation>操作點</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>準則</translation>
    </message>
    <message>
        <source>The AUC of %1</source>
        <translation>%1 的 AUC</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>Difference in AUC</source>
        <translation>AUC 差值</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>The comparison of %1 with %2</source>
        <translation>%1 與 %2 的比較</translation>
    </message>
    <message>
        <source>Comparisons, on the same cases</source>
        <translation>相同個案上的比較</translation>
    </message>
    <message>
        <source>Comparisons between subgroups</source>
        <translation>次群組之間的比較</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>陽性</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>PPV</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>NPV</translation>
    </message>
    <message>
        <source>Figures in brackets are 95% confidence intervals.</source>
        <translation>括號內為 95% 信賴區間。</translation>
    </message>
    <message>
        <source>Those of AUCs are percentile intervals, and comparisons are z tests, from %1 resamples of patients, stratified by class.</source>
        <translation>AUC 採百分位數區間，比較採 z 檢定，皆由依類別分層的 %1 次病人重抽樣求得。</translation>
    </message>
    <message>
        <source>Those of AUCs are exact binomial.</source>
        <translation>AUC 採精確二項式區間。</translation>
    </message>
    <message>
        <source>Those of AUCs are DeLong&apos;s.</source>
        <translation>AUC 的區間採 DeLong 法。</translation>
    </message>
    <message>
        <source>AUCs are compared by DeLong&apos;s two-sided test.</source>
        <translation>AUC 以 DeLong 雙尾檢定比較。</translation>
    </message>
    <message>
        <source>Proportions have Clopper–Pearson intervals.</source>
        <translation>比例採 Clopper–Pearson 區間。</translation>
    </message>
    <message>
        <source>Where a patient gives several cases, AUC intervals and tests come from %1 resamples of patients, and proportions are given the effective sample size that those resamples imply (Korn and Graubard).</source>
        <translation>同一病人有多筆個案時，AUC 的區間與檢定由 %1 次病人重抽樣求得，比例則採用這些重抽樣所推得的有效樣本數（Korn and Graubard）。</translation>
    </message>
    <message>
        <source>Cases from one patient were treated as independent, which makes the intervals too narrow.</source>
        <translation>同一病人的多筆個案被視為彼此獨立，這會使區間過窄。</translation>
    </message>
    <message>
        <source>Bands on ROC curves are pointwise, from %1 resamples of patients. P values are not adjusted for multiple comparisons.</source>
        <translation>ROC 曲線的信賴帶為逐點估計，由 %1 次病人重抽樣求得。P 值未經多重比較校正。</translation>
    </message>
    <message>
        <source>A case is positive when %1 is at least %2.</source>
        <translation>%1 達 %2 以上的個案為陽性。</translation>
    </message>
    <message>
        <source>A case is positive when %1 is %2, and negative when it is %3.</source>
        <translation>%1 為 %2 的個案為陽性，為 %3 的個案為陰性。</translation>
    </message>
    <message>
        <source>Ensembles and backbones, compared</source>
        <translation>集成模型與骨幹網路的比較</translation>
    </message>
    <message>
        <source>A k-fold model averages k networks, each trained without one of k folds of patients; an n-all model averages n networks trained on all of them; a mixed model has one network of each backbone. None saw any of the patients that they were tested on.</source>
        <translation>k-fold 模型取 k 個網路的平均，每個網路訓練時各排除 k 折病人中的一折；n-all 模型取 n 個網路的平均，各網路皆以全部病人訓練；混合模型則每種骨幹網路各有一個。所有模型都未見過用來測試它的病人。</translation>
    </message>
    <message>
        <source>Images that each model was trained and tested on</source>
        <translation>各模型用於訓練與測試的影像</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>測試對象</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>測試</translation>
    </message>
    <message>
        <source>Trained under one condition, tested under another</source>
        <translation>在一種條件下訓練，在另一種條件下測試</translation>
    </message>
    <message>
        <source>Each value of %1 was tested with a model trained only on patients who have no image under that value.</source>
        <translation>測試 %1 的每個值時，所用的模型只以在該值下沒有任何影像的病人訓練。</translation>
    </message>
    <message>
        <source>Sonograde %1 · %2</source>
        <translation>Sonograde %1 · %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>附註</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1&#x3000;%2</translation>
    </message>
</context>
<context>
    <name>MeasuresPane</name>
    <message>
        <source>Signs of fat</source>
        <translation>脂肪徵象</translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation>肝腎比值</translation>
    </message>
    <message>
        <source>Your regions</source>
        <translation>您放置的區域</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n 影格</numerusform>
        </translation>
    </message>
    <message>
        <source>IQR %1</source>
        <translation>四分位距 %1</translation>
    </message>
    <message>
        <source>Place the regions</source>
        <translation>放置區域</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Fits a new head on a network that stays as it is. A few hundred images and a CPU will do.</source>
        <translation>網路維持不變，只配適新的輸出層。數百張影像與 CPU 即已足夠。</translation>
    </message>
    <message>
        <source>The paper&apos;s own settings, which train the whole network. They want a GPU, and thousands of images.</source>
        <translation>論文原本的設定，會訓練整個網路。需要 GPU 與數千張影像。</translation>
    </message>
    <message>
        <source>Liver fat: quick</source>
        <translation>肝臟脂肪：快速</translation>
    </message>
    <message>
        <source>Qualifying filter: quick</source>
        <translation>合格篩選器：快速</translation>
    </message>
    <message>
        <source>Viewpoints: quick</source>
        <translation>切面：快速</translation>
    </message>
    <message>
        <source>Biliary atresia: small ensemble</source>
        <translation>膽道閉鎖：小型集成模型</translation>
    </message>
    <message>
        <source>Five small networks, trained on thumbnails of the boxes.</source>
        <translation>五個小型網路，以框選範圍的縮圖訓練。</translation>
    </message>
    <message>
        <source>Liver fat: as Li et al.</source>
        <translation>肝臟脂肪：依 Li et al.</translation>
    </message>
    <message>
        <source>Qualifying filter: as Li et al.</source>
        <translation>合格篩選器：依 Li et al.</translation>
    </message>
    <message>
        <source>Biliary atresia: as Zhou et al.</source>
        <translation>膽道閉鎖：依 Zhou et al.</translation>
    </message>
    <message>
        <source>Bundled liver model, out of fold</source>
        <translation>內建肝臟模型（折外）</translation>
    </message>
    <message>
        <source>Bundled gallbladder model</source>
        <translation>內建膽囊模型</translation>
    </message>
    <message>
        <source>Bundled filter, on unseen sources</source>
        <translation>內建篩選器（未見過的來源）</translation>
    </message>
    <message>
        <source>Demo: two simulated scanners</source>
        <translation>示範：兩台模擬超音波儀</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>This image has no score, and so no attention map.</source>
        <translation>此影像沒有分數，因此沒有關注區域圖。</translation>
    </message>
    <message>
        <source>The attention map is empty: nothing here stood out to the model.</source>
        <translation>關注區域圖是空的：此處沒有引起模型注意的地方。</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 不存在。請檢查路徑。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>無法讀取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is listed in the DICOMDIR, but is missing. Copy or export the study again.</source>
        <translation>%1 列於 DICOMDIR 中，但檔案遺失。請重新複製或匯出該檢查。</translation>
    </message>
    <message>
        <source>%1 marks its study as incomplete: some files were missing or unreadable when it was exported or retrieved.</source>
        <translation>%1 表示其檢查不完整：匯出或調閱時有檔案遺失或無法讀取。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>無法寫入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full. What was stored before is safe. Free some space, and try again.</source>
        <translation>無法寫入 %1：磁碟已滿。先前儲存的內容未受影響。請釋出一些空間後再試一次。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to replace it.</source>
        <translation>%1 已存在。請改用其他名稱，或加上 --force 予以取代。</translation>
    </message>
    <message>
        <source>%1 is an input of this command, and would be lost. Choose another name for the output.</source>
        <translation>%1 是此命令的輸入，將會遺失。請為輸出另取名稱。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2. Check the connection, or download it elsewhere and give its path.</source>
        <translation>無法下載 %1：%2。請檢查連線，或在別處下載後指定其路徑。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum: it is damaged or has been changed. Get a fresh copy.</source>
        <translation>%1 與其檢查碼不符：檔案已損毀或遭到變更。請重新取得一份。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2</source>
        <translation>%1 不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>There is no setting called %1. The choices there are: %2.</source>
        <translation>沒有名為 %1 的設定。該處可用的選項有：%2。</translation>
    </message>
    <message>
        <source>The setting %1 must be %2.</source>
        <translation>設定 %1 必須是：%2。</translation>
    </message>
    <message>
        <source>%1 was made by a newer Sonograde. Update Sonograde to open it.</source>
        <translation>%1 是由較新版的 Sonograde 建立的。請更新 Sonograde 後再開啟。</translation>
    </message>
    <message>
        <source>Stopped before it finished.</source>
        <translation>尚未完成即已停止。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>發生非預期的錯誤：%1</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 是空的。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 is cut short, as happens when a copy is interrupted. Export it again.</source>
        <translation>%1 不完整，可能是複製時中斷所致。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Export it again.</source>
        <translation>%1 已損毀（%2）。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 holds only %2 of the %3 frames that its header counts. Export it again.</source>
        <translation>%1 的檔頭記有 %3 個影格，實際只有 %2 個。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 is not a DICOM file, a picture, a clip or a ZIP that Sonograde can read. Export it as DICOM, PNG, JPEG or MP4.</source>
        <translation>%1 不是 Sonograde 能讀取的 DICOM 檔案、圖片、影片或 ZIP。請將其匯出為 DICOM、PNG、JPEG 或 MP4。</translation>
    </message>
    <message>
        <source>%1 is stored in a way that Sonograde cannot decode (%2). Export it uncompressed.</source>
        <translation>Sonograde 無法解碼 %1 的儲存方式（%2）。請以未壓縮的格式匯出。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 megapixels a frame. Export it at the scanner&apos;s own size.</source>
        <translation>%1 太大：每個影格的上限為 %2 百萬像素。請以超音波儀的原始尺寸匯出。</translation>
    </message>
    <message>
        <source>%1 has too many frames: the limit is %2. Export a shorter clip.</source>
        <translation>%1 的影格太多：上限為 %2 個。請匯出較短的動態影像。</translation>
    </message>
    <message>
        <source>%1 has sequences nested more than %2 deep, which no scanner writes. Export it again.</source>
        <translation>%1 的巢狀序列超過 %2 層，超音波儀不會產生這種檔案。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 is too large: reading it takes more than %2 MB of memory. Export it again.</source>
        <translation>%1 太大：讀取所需的記憶體超過 %2 MB。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 has more than %2 data elements, which no scanner writes. Export it again.</source>
        <translation>%1 的資料元素超過 %2 個，超音波儀不會產生這種檔案。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 is too large: the limits are %2 files, %3 GB in all and %4 GB a file, packed at most %5 to 1. Unpack it and open the folder.</source>
        <translation>%1 太大：上限為 %2 個檔案、總計 %3 GB、單一檔案 %4 GB，壓縮比最高 %5 比 1。請解壓縮後開啟資料夾。</translation>
    </message>
    <message>
        <source>%1 is an archive inside an archive. Unpack the outer one and open the folder.</source>
        <translation>%1 是壓縮檔中的壓縮檔。請將外層解壓縮後開啟資料夾。</translation>
    </message>
    <message>
        <source>%1 is protected by a password. Unpack it and open the folder.</source>
        <translation>%1 受密碼保護。請解壓縮後開啟資料夾。</translation>
    </message>
    <message>
        <source>%1 is damaged: it crashed the decoder. Export it again.</source>
        <translation>%1 已損毀：它使解碼器當掉。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 took more than %2 seconds to read. Copy it to a local disk, or export it again.</source>
        <translation>讀取 %1 超過 %2 秒。請將它複製到本機磁碟，或重新匯出。</translation>
    </message>
    <message>
        <source>The decoder %1 could not be started. Install Sonograde again.</source>
        <translation>無法啟動解碼器 %1。請重新安裝 Sonograde。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <translation>%1 在開啟後已有變更。請重新開啟。</translation>
    </message>
    <message>
        <source>%1 has no frame %2: its frames are numbered 0 to %3.</source>
        <translation>%1 沒有影格 %2：其影格編號為 0 至 %3。</translation>
    </message>
    <message>
        <source>%1 holds several files. Name one image or clip.</source>
        <translation>%1 含有多個檔案。請指定一張影像或一段動態影像。</translation>
    </message>
    <message>
        <source>%1 is not ultrasound: its modality is %2.</source>
        <translation>%1 不是超音波：其儀器類別為 %2。</translation>
    </message>
    <message>
        <source>%1 is a report or another document, not an image.</source>
        <translation>%1 是報告或其他文件，不是影像。</translation>
    </message>
    <message>
        <source>%1 is the index of the files beside it.</source>
        <translation>%1 是同一位置其他檔案的索引。</translation>
    </message>
    <message>
        <source>%1 is not an image.</source>
        <translation>%1 不是影像。</translation>
    </message>
    <message>
        <source>%1 is a result that Sonograde made, and is never scored.</source>
        <translation>%1 是 Sonograde 產生的結果，一律不予評分。</translation>
    </message>
    <message>
        <source>%1 is the same image as %2, and counts once.</source>
        <translation>%1 與 %2 是同一張影像，只計一次。</translation>
    </message>
    <message>
        <source>There is no library in %1. Import a study first, or name another folder with --library.</source>
        <translation>%1 中沒有檢查資料庫。請先匯入檢查，或以 --library 指定其他資料夾。</translation>
    </message>
    <message>
        <source>%1 holds other files, and no library. Choose a library&apos;s folder, or a new or empty one.</source>
        <translation>%1 含有其他檔案，且沒有檢查資料庫。請選擇檢查資料庫的資料夾，或新的、空的資料夾。</translation>
    </message>
    <message>
        <source>The library in %1 is damaged (%2). Keep that folder, and open a backup.</source>
        <translation>%1 中的檢查資料庫已損毀（%2）。請保留該資料夾，並開啟備份。</translation>
    </message>
    <message>
        <source>Another program has kept the library in %1 busy for over %2 seconds. Try again when it has finished.</source>
        <translation>另一個程式已占用 %1 中的檢查資料庫超過 %2 秒。請待其結束後再試一次。</translation>
    </message>
    <message>
        <source>The library in %1 is read-only. To change it, back it up to a disk that can be written, and open the backup.</source>
        <translation>%1 中的檢查資料庫為唯讀。若要變更，請將其備份至可寫入的磁碟，再開啟備份。</translation>
    </message>
    <message>
        <source>The library has no study %1. &quot;sonograde library list&quot; lists them.</source>
        <translation>檢查資料庫中沒有檢查 %1。可用「sonograde library list」列出所有檢查。</translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is missing. Import the study again, or open a backup.</source>
        <translation>檢查 %1：檢查資料庫中 %2 的複本已遺失。請重新匯入該檢查，或開啟備份。</translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is damaged. Import the study again, or open a backup.</source>
        <translation>檢查 %1：檢查資料庫中 %2 的複本已損毀。請重新匯入該檢查，或開啟備份。</translation>
    </message>
    <message>
        <source>Study %1: %2 was left in place, and has since been moved or changed. Import it again.</source>
        <translation>檢查 %1：%2 當初留在原位，之後已被移動或變更。請重新匯入。</translation>
    </message>
    <message>
        <source>%1 already holds files. Choose a new or empty folder.</source>
        <translation>%1 已含有檔案。請選擇新的或空的資料夾。</translation>
    </message>
    <message>
        <source>The study was changed by another program meanwhile. Look at it again, then repeat this.</source>
        <translation>這筆檢查在此期間已被另一個程式變更。請重新檢視後再執行一次。</translation>
    </message>
    <message>
        <source>Study %1 has no signed report of version %2.</source>
        <translation>檢查 %1 沒有第 %2 版的已簽署報告。</translation>
    </message>
    <message>
        <source>This was not done, since it would leave out your latest changes, which are not saved. %1</source>
        <translation>此操作未執行，因為它會遺漏您尚未儲存的最新變更。%1</translation>
    </message>
    <message>
        <source>The job in %1 is using images that are in the bin. Stop it or wait for it, then empty the bin.</source>
        <translation>%1 中的工作正在使用回收筒中的影像。請停止該工作或等待其結束，再清空回收筒。</translation>
    </message>
    <message>
        <source>%1 was imported by an earlier release, and is not read the same way now. Open the library on a disk that can be written, and wait until its files have been read again.</source>
        <translation>%1 由較早的版本匯入，現在的讀取方式已有不同。請在可寫入的磁碟上開啟檢查資料庫，並等待其檔案重新讀取完畢。</translation>
    </message>
    <message>
        <source>A region reaches outside the scan area. Move it onto tissue.</source>
        <translation>有區域超出掃描區域。請將它移到組織上。</translation>
    </message>
    <message>
        <source>The two regions lie in different beams. Place both in one.</source>
        <translation>兩個區域位於不同的掃描區域。請將兩者放在同一個掃描區域內。</translation>
    </message>
    <message>
        <source>The regions lie at different depths, so they give no index. Drag one onto the arc.</source>
        <translation>兩個區域深度不同，因此無法得出比值。請將其中一個拖到弧線上。</translation>
    </message>
    <message>
        <source>The two regions overlap. Place one in the liver, and one in the cortex of the kidney.</source>
        <translation>兩個區域重疊。請將一個放在肝臟，另一個放在腎皮質。</translation>
    </message>
    <message>
        <source>Much of a region is pure black or pure white, so its brightness cannot be measured. Move it, or scan again at another gain.</source>
        <translation>有區域含大片純黑或純白，無法測量其亮度。請移動該區域，或調整增益後重新掃描。</translation>
    </message>
    <message>
        <source>Text or calipers cover most of a region. Move it clear of them.</source>
        <translation>文字或測量標記遮住了區域的大部分。請將其移開。</translation>
    </message>
    <message>
        <source>This image cannot be shown without its text: no scan area was found in it, or it is not an ultrasound image.</source>
        <translation>無法去除文字後顯示此影像：其中找不到掃描區域，或它不是超音波影像。</translation>
    </message>
    <message>
        <source>This image is marked as showing text over the scan, so it is left out.</source>
        <translation>此影像已標記為掃描區域上有文字，因此不予納入。</translation>
    </message>
    <message>
        <source>%1 is left out: its content cannot be cleaned.</source>
        <translation>未納入 %1：無法清除其內容中的識別資訊。</translation>
    </message>
    <message>
        <source>%1 is left out: no ultrasound scan area was found in it, so its text cannot be blanked.</source>
        <translation>未納入 %1：其中找不到超音波掃描區域，因此無法遮蔽其文字。</translation>
    </message>
    <message>
        <source>%1 is left out: it is marked as showing text over the scan.</source>
        <translation>未納入 %1：它已標記為掃描區域上有文字。</translation>
    </message>
    <message>
        <source>%1 is held back: there is text over the scan. Look at its contact sheet, then blank the text or keep it.</source>
        <translation>%1 已暫緩匯出：掃描區域上有文字。請檢視其縮圖總覽，然後遮蓋或保留這些文字。</translation>
    </message>
    <message>
        <source>%1 is held back: its header says that it shows text, but none was found. Look at its contact sheet, then say that it is checked.</source>
        <translation>%1 已暫緩匯出：其檔案頭宣告含有文字，但未找到任何文字。請檢視其縮圖總覽，然後確認已檢查。</translation>
    </message>
    <message>
        <source>%1 holds an export of other images, or one under another key. Images that would be lost: %2. Give the same input as before, choose another folder, or add --force to replace it.</source>
        <translation>%1 中存有其他影像的匯出結果，或使用其他金鑰的匯出結果。將會遺失的影像：%2 張。請提供與先前相同的輸入、另選資料夾，或加上 --force 以取代。</translation>
    </message>
    <message>
        <source>%1 must not lie inside the output folder %2, which is to be shared. Choose another place for one of them.</source>
        <translation>%1 不得位於將要分享的輸出資料夾 %2 內。請為其中之一另選位置。</translation>
    </message>
    <message>
        <source>%1 is not a de-identification key. Restore it from a backup: a new key gives every patient a new pseudonym.</source>
        <translation>%1 不是去識別化金鑰。請從備份還原：新的金鑰會使每位病人都得到新的假名。</translation>
    </message>
    <message>
        <source>%1 did not come from DICOM, so there is no patient or study to file a result under.</source>
        <translation>%1 並非來自 DICOM，因此沒有可供結果歸檔的病人或檢查。</translation>
    </message>
    <message>
        <source>%1 takes one study, and %2 were found. Name one study, or give a folder.</source>
        <translation>%1 只接受一項檢查，但找到了 %2 項。請指定一項檢查，或提供一個資料夾。</translation>
    </message>
    <message>
        <source>No archive is called %1. Give its host, port and AE title.</source>
        <translation>沒有名為 %1 的影像伺服器。請提供其主機、連接埠與 AE Title。</translation>
    </message>
    <message>
        <source>The archive %1 cannot be reached: %2. Check its host and port, and the network.</source>
        <translation>無法連線至影像伺服器 %1：%2。請檢查其主機、連接埠與網路。</translation>
    </message>
    <message>
        <source>The archive %1 refused the connection: %2. Ask its administrator to check both AE titles.</source>
        <translation>影像伺服器 %1 拒絕連線：%2。請洽其管理員檢查雙方的 AE Title。</translation>
    </message>
    <message>
        <source>The archive %1 did not answer within %2 seconds. Try again later.</source>
        <translation>影像伺服器 %1 未在 %2 秒內回應。請稍後再試。</translation>
    </message>
    <message>
        <source>The archive %1 broke off the connection. Try again.</source>
        <translation>影像伺服器 %1 中斷了連線。請再試一次。</translation>
    </message>
    <message>
        <source>The archive %1 reported a failure: %2.</source>
        <translation>影像伺服器 %1 回報失敗：%2。</translation>
    </message>
    <message>
        <source>The archive %1 took %2, with a warning: %3.</source>
        <translation>影像伺服器 %1 已接收 %2，但有警告：%3。</translation>
    </message>
    <message>
        <source>The archive %1 does not offer %2. Ask its administrator to allow it.</source>
        <translation>影像伺服器 %1 不提供 %2。請洽其管理員開放。</translation>
    </message>
    <message>
        <source>No secure connection to the archive %1 could be made: %2. Check its certificate.</source>
        <translation>無法與影像伺服器 %1 建立安全連線：%2。請檢查其憑證。</translation>
    </message>
    <message>
        <source>The archive %1 does not offer TLS, so this connection is not encrypted.</source>
        <translation>影像伺服器 %1 不提供 TLS，因此這個連線未加密。</translation>
    </message>
    <message>
        <source>More than %1 studies match. Only those are listed: narrow the search.</source>
        <translation>符合的檢查超過 %1 筆，超出的部分未列出：請縮小搜尋範圍。</translation>
    </message>
    <message>
        <source>The archive %1 has no study %2.</source>
        <translation>影像伺服器 %1 沒有檢查 %2。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 objects of this study arrived. Retrieve it again before relying on a result.</source>
        <translation>這筆檢查的 %2 個物件只收到 %1 個。採信結果之前，請重新調閱。</translation>
    </message>
    <message>
        <source>Objects of other studies, which the archive sent and were refused: %1.</source>
        <translation>影像伺服器傳來但已拒收的其他檢查物件：%1。</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened to receive images: %2. Choose another, or use C-GET.</source>
        <translation>無法開啟連接埠 %1 來接收影像：%2。請改用其他連接埠，或使用 C-GET。</translation>
    </message>
    <message>
        <source>Objects that are still queued for %1, which is no longer the archive called %2: %3. They go to no other archive. To send them, save an archive with that address and the same AE titles. &quot;sonograde pacs queue --archive %1 --clear&quot; gives them up.</source>
        <translation>%1 已不再是名為 %2 的影像伺服器，仍在佇列中等待送往該處的物件：%3 個。它們不會送往其他影像伺服器。若要傳送，請儲存一個使用該位址與相同 AE Title 的影像伺服器。&quot;sonograde pacs queue --archive %1 --clear&quot; 可放棄傳送。</translation>
    </message>
    <message>
        <source>Not all of the retrieved study is in the library, so its files are kept in %1. Import that folder, or retrieve the study again.</source>
        <translation>調閱的檢查未能全部存入檢查資料庫，因此其檔案保留在 %1。請匯入該資料夾，或重新調閱該檢查。</translation>
    </message>
    <message>
        <source>Objects that are still queued for the archive %1: %2. They go with the next send.</source>
        <translation>仍在佇列中等待傳送至影像伺服器 %1 的物件：%2。下次傳送時會一併送出。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>%1 不是 UTF-8 文字。請另存為「CSV UTF-8」。</translation>
    </message>
    <message>
        <source>%1, line %2: a quotation mark is never closed.</source>
        <translation>%1 第 %2 行：引號沒有結束。</translation>
    </message>
    <message>
        <source>%1 has no column called %2. Add it to the header row.</source>
        <translation>%1 沒有名為 %2 的欄。請將它加入標題列。</translation>
    </message>
    <message>
        <source>%1 has two columns called %2. Rename one.</source>
        <translation>%1 有兩個名為 %2 的欄。請將其中一個重新命名。</translation>
    </message>
    <message>
        <source>%1, line %2 has more cells than the header. Put quotation marks round any value that contains the separator.</source>
        <translation>%1 第 %2 行的儲存格比標題列多。請將含有分隔符號的值以引號括住。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is &quot;%4&quot;, but must be %5.</source>
        <translation>%1 第 %2 行：%3 為「%4」，但必須是：%5。</translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation>%1 的標題列下沒有任何資料列。</translation>
    </message>
    <message>
        <source>%1 is not a workbook that Sonograde can read. Save it as XLSX, without a password, or as CSV.</source>
        <translation>%1 不是 Sonograde 能讀取的活頁簿。請另存為不含密碼的 XLSX，或另存為 CSV。</translation>
    </message>
    <message>
        <source>%1 has the column %2 on several sheets: %3. Save the one you mean as a file of its own.</source>
        <translation>%1 有多個工作表含有 %2 欄：%3。請將所需的工作表另存為獨立檔案。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB, once unpacked. Leave out the columns that are not needed.</source>
        <translation>%1 太大：解壓縮後的上限為 %2 MB。請移除不需要的欄。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3: %4 has a percent sign in one and could be a fraction in the other. Write them the same way.</source>
        <translation>%1 第 %2 與 %3 行：%4 在一行帶有百分比符號，在另一行則可能是小數比例。請統一寫法。</translation>
    </message>
    <message>
        <source>%1, line %2 has no grade. Give a grade, or a fat_percent whose reference is histology.</source>
        <translation>%1 第 %2 行沒有分級。請提供 grade，或 reference 為 histology 的 fat_percent。</translation>
    </message>
    <message>
        <source>%1, line %2 was graded after seeing a model&apos;s answer, so it cannot set cut-offs or measure accuracy. Remove the row.</source>
        <translation>%1 第 %2 行是看過模型的答案後才分級的，不能用來設定切點或衡量準確度。請移除該列。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two labels. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation>%1 第 %2 與 %3 行給了同一筆檢查兩個標註。請更正其中一個；若病人檢查了兩次，請以 study 欄區分。</translation>
    </message>
    <message>
        <source>This training needs at least %1 patients, and has %2. Add patients or use fewer folds.</source>
        <translation>此訓練至少需要 %1 位病人，目前只有 %2 位。請增加病人或減少折數。</translation>
    </message>
    <message>
        <source>Every patient has the same label, so there is nothing to learn. Add patients with other labels.</source>
        <translation>所有病人的標註都相同，無從學習。請加入具有其他標註的病人。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not exist. Rows whose file is missing: %4. Correct the paths, or add --skip-missing to leave them out.</source>
        <translation>%1 第 %2 行：%3 不存在。缺少檔案的資料列：%4。請更正路徑，或加上 --skip-missing 予以略過。</translation>
    </message>
    <message>
        <source>Too few patients are labelled %1 for every fold to have some: there are %2. Add such patients, or use fewer folds.</source>
        <translation>標註為 %1 的病人只有 %2 位，不足以分配到每一折。請增加這類病人，或減少折數。</translation>
    </message>
    <message>
        <source>Some folds test no patient labelled %1: there are only %2.</source>
        <translation>有些折的測試資料中沒有標註為 %1 的病人：這類病人只有 %2 位。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image under two patients. They are kept in one fold.</source>
        <translation>%1 第 %2 與 %3 行將同一張影像列在兩位病人名下。這兩位病人會放在同一折。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image two labels. Correct or remove one.</source>
        <translation>%1 第 %2 與 %3 行給了同一張影像兩個標註。請更正或移除其中一個。</translation>
    </message>
    <message>
        <source>%1 has no box_x, box_y, box_width and box_height. Add them, or add --cropped if the images are already cropped to the gallbladder.</source>
        <translation>%1 沒有 box_x、box_y、box_width 與 box_height。請加入這些欄；若影像已裁切至膽囊，請加上 --cropped。</translation>
    </message>
    <message>
        <source>%1 is not a dual screen, so it has no right-hand panel.</source>
        <translation>%1 不是雙畫面，因此沒有右側畫面。</translation>
    </message>
    <message>
        <source>No image has a box, so all were taken as already cropped to the gallbladder.</source>
        <translation>所有影像都沒有框，因此均視為已裁切至膽囊。</translation>
    </message>
    <message>
        <source>No image has a view, so the model will give scores but never a grade. Give each image its view.</source>
        <translation>所有影像都沒有切面，因此模型只能給出分數，無法分級。請為每張影像指定切面。</translation>
    </message>
    <message>
        <source>The starting model has already learnt from %1 of these images, the first on line %2, so its accuracy on them would mean nothing. Leave out those patients.</source>
        <translation>起始模型已學習過其中 %1 張影像（第一張在第 %2 列），因此它在這些影像上的準確度沒有意義。請排除這些病人。</translation>
    </message>
    <message>
        <source>These images are unlike those the model was trained on: another scanner, preset or organ. To grade them, calibrate the model on labelled cases from this scanner.</source>
        <translation>這些影像與模型的訓練影像不同：可能來自其他超音波儀、預設條件或器官。若要分級，請以這台超音波儀的已標註個案校正模型。</translation>
    </message>
    <message>
        <source>%1, line %2 repeats an image of the training cohort. Test only on other patients.</source>
        <translation>%1 第 %2 行與訓練用研究族群的某張影像重複。請只以其他病人測試。</translation>
    </message>
    <message>
        <source>%1, line %2 has the name of a training patient. Test only on other patients; if this is another, give the test cohort&apos;s names a prefix.</source>
        <translation>%1 第 %2 行的名稱與某位訓練用病人相同。請只以其他病人測試；若這是另一位病人，請為測試用研究族群的名稱加上前置字元。</translation>
    </message>
    <message>
        <source>%1 names several patients among the images of the study %2. Give each patient a folder, or use predict.</source>
        <translation>%1 將檢查 %2 的影像列在多位病人名下。請為每位病人建立一個資料夾，或使用 predict。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two values of %4. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation>%1 第 %2 與 %3 行給了同一筆檢查兩個 %4 值。請更正其中一個；若病人檢查了兩次，請以 study 欄區分。</translation>
    </message>
    <message>
        <source>Calibration needs at least %1 patients of each grade. Still needed: %2.</source>
        <translation>校正需要每個分級至少 %1 位病人。尚缺：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be read as COCO outlines: %2.</source>
        <translation>無法將 %1 作為 COCO 輪廓讀取：%2。</translation>
    </message>
    <message>
        <source>These categories were ignored: %1. The known ones are %2.</source>
        <translation>已忽略這些類別：%1。可識別的類別為 %2。</translation>
    </message>
    <message>
        <source>Images that name no patient, and so count as one each: %1. If some are of one person, the figures will be too good: give each image a patient.</source>
        <translation>未註明患者、因而各算作一位患者的影像：%1 張。若其中有些來自同一人，指標會偏高：請為每張影像註明患者。</translation>
    </message>
    <message>
        <source>%1 has no outline of a liver, so there is nothing to learn. Give a COCO file, or a manifest with organ_outlines.</source>
        <translation>%1 中沒有肝臟輪廓，因此無從學習。請提供 COCO 檔案，或含 organ_outlines 的清單。</translation>
    </message>
    <message>
        <source>%1 is %2 by %3 pixels, but its outlines were drawn at another size. Use the pictures that were outlined.</source>
        <translation>%1 為 %2 × %3 畫素，但其輪廓是在另一尺寸下繪製的。請使用當初勾畫的圖片。</translation>
    </message>
    <message>
        <source>The anatomy model was trained on %1 of these images, so their signs may be steadier than a new patient&apos;s. For figures that are wholly out of fold, set anatomy to that model&apos;s job folder.</source>
        <translation>解剖模型曾用其中 %1 張影像訓練，因此它們的徵象可能比新患者的更穩定。若要完全折外的指標，請將 anatomy 設為該模型的工作資料夾。</translation>
    </message>
    <message>
        <source>The model %1 is for the %2 task, not the %3 task.</source>
        <translation>模型 %1 適用於 %2 任務，而非 %3 任務。</translation>
    </message>
    <message>
        <source>Lines left out because they summarise other rows: %1. If one is a patient, give it another name.</source>
        <translation>因屬於其他列的彙總而未納入的列：%1。若其中某列是病人，請為其另取名稱。</translation>
    </message>
    <message>
        <source>Lines that are named like summaries, but were used, because their figures do not summarise the other rows: %1. Delete any that is not a case.</source>
        <translation>以下各列的名稱像是彙總，但其數值並非其他列的彙總，因此已被使用：%1。請刪除其中不是病例的列。</translation>
    </message>
    <message>
        <source>%1 of the %2 rows are hidden or filtered out in the workbook. They were used like the others. To leave them out, delete them, or copy the visible rows to a new file.</source>
        <translation>%2 列中有 %1 列在活頁簿中被隱藏或篩除，它們與其他列一樣被使用。若要排除，請刪除這些列，或將可見的列複製到新檔案。</translation>
    </message>
    <message>
        <source>%1 cannot be calculated: the cases are too few, or all alike.</source>
        <translation>%1 無法計算：個案太少，或全部相同。</translation>
    </message>
    <message>
        <source>%1 cannot be calculated: it needs cases of both classes, and has %2 positive and %3 negative.</source>
        <translation>%1 無法計算：兩種類別的個案都必須有，目前陽性 %2 筆、陰性 %3 筆。</translation>
    </message>
    <message>
        <source>Accuracy cannot be calculated: the reference grade is %1 for every study. If fat is written as a fraction, make it a percentage.</source>
        <translation>無法計算準確度：每筆檢查的參考分級都是 %1。若脂肪含量以小數比例表示，請改為百分比。</translation>
    </message>
    <message>
        <source>%1 has no interval: that needs two patients of each class.</source>
        <translation>%1 沒有信賴區間：每個類別需要兩位病人。</translation>
    </message>
    <message>
        <source>%1 is the same for every case, so it separates nothing.</source>
        <translation>%1 在所有個案中都相同，因此沒有任何鑑別力。</translation>
    </message>
    <message>
        <source>%1 has no test: the difference between the two does not vary from case to case.</source>
        <translation>%1 無法檢定：兩者的差值在各個案間沒有變異。</translation>
    </message>
    <message>
        <source>%1 separates the classes perfectly, so its interval has no width and overstates the certainty. The exact interval is %2.</source>
        <translation>%1 可將各類別完全分開，因此其區間寬度為零，高估了確定性。精確區間為 %2。</translation>
    </message>
    <message>
        <source>%1 needs at least %2 patients, and has %3.</source>
        <translation>%1 至少需要 %2 位病人，目前只有 %3 位。</translation>
    </message>
    <message>
        <source>%1 is not evaluated by itself: no study has %2 images of it. --group-images changes that number.</source>
        <translation>未單獨評估 %1：沒有檢查含有 %2 張該切面組的影像。可用 --group-images 變更此數量。</translation>
    </message>
    <message>
        <source>%1: it is not clear which value of %2 is positive (%3). Name it with --positive, or give --at-least.</source>
        <translation>%1：無法確定 %2 的哪個值代表陽性（%3）。請以 --positive 指定，或使用 --at-least。</translation>
    </message>
    <message>
        <source>%1: no row has %2 as its %3. Its values are: %4.</source>
        <translation>%1：沒有任何一列的 %3 為 %2。現有的值為：%4。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has values that are neither positive (%4) nor negative (%5): %6. Empty those cells if the truth is not known. Otherwise name every negative value with --negative, or give --at-least.</source>
        <translation>%1，第 %2 行：%3 中有既非陽性（%4）也非陰性（%5）的值：%6。若真值不明，請清空這些儲存格；否則請用 --negative 列出每個陰性值，或提供 --at-least。</translation>
    </message>
    <message>
        <source>Rows left out because %1 is missing: %2.</source>
        <translation>因缺少 %1 而未納入的資料列：%2。</translation>
    </message>
    <message>
        <source>%1 is neither a recipe file nor a built-in recipe (%2).</source>
        <translation>%1 既不是訓練方案檔案，也不是內建的訓練方案（%2）。</translation>
    </message>
    <message>
        <source>%1 is neither a model folder nor a bundled model (%2).</source>
        <translation>%1 既不是模型資料夾，也不是內建模型（%2）。</translation>
    </message>
    <message>
        <source>%1 is not a sound safetensors file. Get a fresh copy.</source>
        <translation>%1 不是完好的 safetensors 檔案。請重新取得一份。</translation>
    </message>
    <message>
        <source>%1 does not fit this network: %2 is missing or has another shape. Use matching weights, or set pretrained to nothing to start from random ones.</source>
        <translation>%1 與此網路不符：缺少 %2，或其形狀不同。請使用相符的權重，或將 pretrained 設為空值，從隨機權重開始。</translation>
    </message>
    <message>
        <source>No CUDA device was found. Check the driver with nvidia-smi, or use --device cpu.</source>
        <translation>找不到 CUDA 裝置。請以 nvidia-smi 檢查驅動程式，或使用 --device cpu。</translation>
    </message>
    <message>
        <source>No CUDA device can be used: this build has only the CPU&apos;s LibTorch. Use --device cpu, or run ./run build on a machine with an NVIDIA driver.</source>
        <translation>無法使用 CUDA 裝置：此組建只含 CPU 版的 LibTorch。請使用 --device cpu，或在裝有 NVIDIA 驅動程式的電腦上執行 ./run build。</translation>
    </message>
    <message>
        <source>Training ran out of memory. Lower training.tuning.batch_size (now %1) or network.input_size (now %2), or choose a smaller network.architecture, and train again with --force.</source>
        <translation>訓練時記憶體不足。請調低 training.tuning.batch_size（目前為 %1）或 network.input_size（目前為 %2），或選擇較小的 network.architecture，再加上 --force 重新訓練。</translation>
    </message>
    <message>
        <source>The loss stopped being a number in epoch %1; the last sound checkpoint is kept. Lower training.tuning.learning_rate, and train again with --force.</source>
        <translation>損失值在第 %1 個訓練週期變成非數值；已保留最後一個正常的檢查點。請調低 training.tuning.learning_rate，再加上 --force 重新訓練。</translation>
    </message>
    <message>
        <source>%1 already holds a training run. Add --resume to continue it, or --force to start again.</source>
        <translation>%1 已有一次訓練的紀錄。請加上 --resume 繼續，或加上 --force 重新開始。</translation>
    </message>
    <message>
        <source>%1 holds other files. Train into a new or empty folder.</source>
        <translation>%1 含有其他檔案。請使用新的或空的資料夾進行訓練。</translation>
    </message>
    <message>
        <source>%1 was started with another recipe or manifest. Resume it with the same ones, or train into a new folder.</source>
        <translation>%1 當初是以其他訓練方案或清單開始的。請以相同的訓練方案與清單繼續，或使用新的資料夾進行訓練。</translation>
    </message>
    <message>
        <source>Another process is training in %1. Wait for it, or train into a new folder.</source>
        <translation>另一個處理程序正在 %1 中訓練。請等候其結束，或使用新的資料夾進行訓練。</translation>
    </message>
    <message>
        <source>%1 is neither a job folder nor the number of a job. &quot;sonograde jobs&quot; lists them.</source>
        <translation>%1 既不是工作資料夾，也不是工作編號。可用「sonograde jobs」列出所有工作。</translation>
    </message>
    <message>
        <source>The job in %1 is not running.</source>
        <translation>%1 中的工作並未執行。</translation>
    </message>
    <message>
        <source>The job in %1 could not be started: %2</source>
        <translation>無法啟動 %1 中的工作：%2</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, and %3 was expected. Either it is damaged, or the expected value is wrong: that was not taken from the publisher&apos;s own copy. Delete it and fetch it again. If the same value comes back, accept it with: sonograde samples --checksum VALUE</source>
        <translation>%1 的 SHA-256 為 %2，而預期值為 %3。可能是檔案已損毀，也可能是預期值有誤：該值並非取自發布者自己的副本。請刪除後重新取得。若仍得到相同的值，可用以下指令接受：sonograde samples --checksum VALUE</translation>
    </message>
    <message>
        <source>%1 is not this cohort as it was published: %2.</source>
        <translation>%1 與該研究族群發布時的內容不符：%2。</translation>
    </message>
    <message>
        <source>The filter&apos;s threshold is set on patients who were labelled without proposals. That needs %1 of their images labelled as not qualifying, and has %2. Label more.</source>
        <translation>篩選器的閾值是以標註時未參考建議的病人來設定的。這些病人的影像需有 %1 張標註為不合格，目前只有 %2 張。請再多標註一些。</translation>
    </message>
    <message>
        <source>No study here has a label that this task can use. Label some on the Annotate page, or import a manifest.</source>
        <translation>這裡的檢查都沒有此任務可用的標註。請在「標註」頁面標註一些，或匯入清單。</translation>
    </message>
    <message>
        <source>Studies left out because their label was given after seeing a model&apos;s answer: %1.</source>
        <translation>因看過模型的答案後才標註而未納入的檢查：%1。</translation>
    </message>
    <message>
        <source>Labels left out because readers disagree and nobody has adjudicated: %1.</source>
        <translation>因判讀者意見不一致且尚未裁定而未納入的標註：%1。</translation>
    </message>
    <message>
        <source>Patients left out because the model was trained on them: %1.</source>
        <translation>因曾用於訓練此模型而未納入的病人：%1。</translation>
    </message>
    <message>
        <source>The model was trained on every one of these patients, so its scores for them say nothing about new ones. Evaluate the out-of-fold scores of its training instead.</source>
        <translation>這些病人全都曾用於訓練此模型，因此他們的分數無法反映模型對新病人的表現。請改為評估訓練時的折外分數。</translation>
    </message>
    <message>
        <source>The job ended without a word: it was killed, often for lack of memory, or the computer was restarted. It can be resumed from its last checkpoint. %1</source>
        <translation>工作無預警結束：可能遭到強制終止（常因記憶體不足），或電腦曾重新啟動。可從最後一個檢查點繼續。%1</translation>
    </message>
    <message>
        <source>The images of this table are not on this computer, so its studies cannot be opened.</source>
        <translation>此表格的影像不在這部電腦上，因此無法開啟其檢查。</translation>
    </message>
    <message>
        <source>There is no model to propose these labels yet. Label a few hundred images, train one on the Train page, and choose it for use.</source>
        <translation>目前還沒有可建議這類標註的模型。請先標註數百張影像，在「訓練」頁面訓練一個模型，再選用它。</translation>
    </message>
    <message>
        <source>No scan area was found in this image.</source>
        <translation>此影像中找不到掃描區域。</translation>
    </message>
    <message>
        <source>This image shows Doppler or M-mode. Only plain B-mode is scored.</source>
        <translation>此影像為都卜勒或 M 模式。只有單純的 B 模式影像才會評分。</translation>
    </message>
    <message>
        <source>This does not look like an ultrasound image.</source>
        <translation>這看起來不像超音波影像。</translation>
    </message>
    <message>
        <source>The probe was not in contact: there are no echoes below its face. Add gel and scan again.</source>
        <translation>探頭未接觸皮膚：探頭表面下方沒有回音。請加上傳導膠後重新掃描。</translation>
    </message>
    <message>
        <source>Too little of this image is tissue. Scan again, with more of the liver in view.</source>
        <translation>此影像中的組織太少。請重新掃描，讓畫面涵蓋更多肝臟。</translation>
    </message>
    <message>
        <source>Text, labels or calipers cover %1% of the scan, which is too much to fill in. Save the image without them.</source>
        <translation>文字、標籤或測量標記覆蓋了掃描區域的 %1%，過多而無法填補。請儲存不帶這些標記的影像。</translation>
    </message>
    <message>
        <source>This does not look like a view of the liver. If it is one, include it by hand.</source>
        <translation>這看起來不像肝臟切面。若確實是，請手動納入。</translation>
    </message>
    <message>
        <source>The gallbladder has not been boxed in this image.</source>
        <translation>此影像尚未框選膽囊。</translation>
    </message>
    <message>
        <source>The box lies outside the image, which is %1 by %2 pixels.</source>
        <translation>框位於影像之外；影像大小為 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The box is under %1 pixels across, too small to judge. A tiny gallbladder is itself a sign of biliary atresia.</source>
        <translation>框的寬度不足 %1 像素，太小而無法判定。膽囊極小本身就是膽道閉鎖的徵象。</translation>
    </message>
    <message>
        <source>There is no tissue inside the box.</source>
        <translation>框內沒有組織。</translation>
    </message>
    <message>
        <source>This frame repeats an earlier one, and counts once.</source>
        <translation>此影格與先前的影格重複，只計一次。</translation>
    </message>
    <message>
        <source>Unlike the rest of the study, this image is outside what the model was trained on.</source>
        <translation>此影像與這筆檢查的其他影像不同，超出模型的訓練範圍。</translation>
    </message>
    <message>
        <source>Excluded by the reader.</source>
        <translation>已由判讀者排除。</translation>
    </message>
    <message>
        <source>This model knows only simulated images and does not score real ones. Use the liver model.</source>
        <translation>此模型只認得模擬影像，不為真實影像評分。請使用肝臟模型。</translation>
    </message>
    <message>
        <source>No image could be scored. Acquire plain B-mode images of the liver.</source>
        <translation>沒有可評分的影像。請擷取單純的 B 模式肝臟影像。</translation>
    </message>
    <message>
        <source>No gallbladder could be scored. Draw a box round it, or say that it was not seen. This does not exclude biliary atresia.</source>
        <translation>沒有可評分的膽囊。請框選膽囊，或註明未見膽囊。這不能排除膽道閉鎖。</translation>
    </message>
    <message>
        <source>The model is for patients aged %1 or over.</source>
        <translation>此模型適用於年滿 %1 歲的病人。</translation>
    </message>
    <message>
        <source>The model is for infants up to %1 days old.</source>
        <translation>此模型適用於出生 %1 天以內的嬰兒。</translation>
    </message>
    <message>
        <source>These images disagree on birth date, age, sex or date, so they are not one examination. Move the study to the bin, and import its files again.</source>
        <translation>這些影像的出生日期、年齡、性別或檢查日期不一致，因此不屬於同一筆檢查。請將該檢查移至回收筒，再重新匯入其檔案。</translation>
    </message>
    <message>
        <source>The model has no grade cut-offs. Train it on a cohort that includes both no and severe steatosis.</source>
        <translation>此模型沒有分級切點。請以同時包含無脂肪變性與重度脂肪變性的研究族群訓練。</translation>
    </message>
    <message>
        <source>This model did not do better than chance in its own cross-validation, so it gives no grade. Check its labels, and train it on more patients.</source>
        <translation>此模型在自身的交叉驗證中未優於隨機猜測，因此不予分級。請檢查其標註，並以更多病人訓練。</translation>
    </message>
    <message>
        <source>Images without a view: %1. Assign a view to each, or exclude it.</source>
        <translation>未指定切面的影像：%1。請逐一指定切面，或予以排除。</translation>
    </message>
    <message>
        <source>Images whose view is only proposed: %1. Confirm or correct each.</source>
        <translation>切面僅為建議的影像：%1。請逐一確認或更正。</translation>
    </message>
    <message>
        <source>The model grades only from these view groups: %1. Assign or acquire such a view.</source>
        <translation>此模型只依下列切面組分級：%1。請指定或擷取這類切面。</translation>
    </message>
    <message>
        <source>The model was trained without views, so none is validated for a grade. Train it with a view column.</source>
        <translation>此模型訓練時未使用切面，因此沒有任何切面經過分級驗證。請加入 view 欄後再訓練。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 images that the model needs. Acquire more.</source>
        <translation>%1 只有 %2 張影像，模型需要 %3 張。請再多擷取一些。</translation>
    </message>
    <message>
        <source>The images point to grades that are not adjacent. Exclude poor images, or scan again.</source>
        <translation>各影像所指向的分級並不相鄰。請排除品質不佳的影像，或重新掃描。</translation>
    </message>
    <message>
        <source>A grade needs the whole study. Export it again, and import the files that it lacks.</source>
        <translation>分級需要完整的檢查。請重新匯出，並匯入其缺少的檔案。</translation>
    </message>
    <message>
        <source>The gallbladder was not seen. That is itself a sign of biliary atresia: investigate further.</source>
        <translation>未見膽囊。這本身就是膽道閉鎖的徵象：請進一步檢查。</translation>
    </message>
    <message>
        <source>The infant had been fed recently, so a negative cannot be given. Scan again after fasting.</source>
        <translation>嬰兒不久前曾進食，因此不能判為陰性。請於禁食後重新掃描。</translation>
    </message>
    <message>
        <source>Images that could not be read or judged: %1. A negative cannot be given until each is exported again, boxed again or excluded.</source>
        <translation>無法讀取或判定的影像：%1。在每一張都重新匯出、重新框選或排除之前，不能判為陰性。</translation>
    </message>
    <message>
        <source>No box looks enough like a gallbladder for a negative. Box more images; if the gallbladder cannot be found, that is itself a sign of biliary atresia.</source>
        <translation>沒有任何框的內容夠像膽囊，不能判為陰性。請框選更多影像；若找不到膽囊，這本身就是膽道閉鎖的徵象。</translation>
    </message>
    <message>
        <source>The clip&apos;s frames were sampled, so the box may have missed the gallbladder. Choose the frames that show it.</source>
        <translation>動態影像的影格是抽樣取得的，框可能沒有涵蓋到膽囊。請選擇看得到膽囊的影格。</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members disagree widely. Box more images, or ask a second reader. This does not exclude biliary atresia.</source>
        <translation>集成模型各成員的意見分歧很大。請框選更多影像，或請第二位判讀者判讀。這不能排除膽道閉鎖。</translation>
    </message>
    <message>
        <source>The vote is negative, with %1 of %2 images positive, but the mean probability of %3 is not below the rule-out threshold of %4. Biliary atresia is not ruled out: go on with the work-up, and do not delay it for a repeat scan.</source>
        <translation>投票結果為陰性（%2 張影像中有 %1 張陽性），但平均機率 %3 不低於排除閾值 %4。無法排除膽道閉鎖：請繼續檢查，不要因等待複查而延誤。</translation>
    </message>
    <message>
        <source>The vote is negative, with %1 of %2 images positive, but this model has no rule-out threshold. Biliary atresia is not ruled out: go on with the work-up. Training the model again fits a threshold.</source>
        <translation>投票結果為陰性（%2 張影像中有 %1 張陽性），但此模型沒有排除閾值。無法排除膽道閉鎖：請繼續檢查。重新訓練模型即可擬合閾值。</translation>
    </message>
    <message>
        <source>The patient&apos;s age is unknown and was not checked.</source>
        <translation>病人年齡不明，未經核對。</translation>
    </message>
    <message>
        <source>The birth date gives an age of %1, but Patient&apos;s Age is %2. The younger was used. Check which is right.</source>
        <translation>依出生日期計算的年齡為 %1，而 Patient&apos;s Age 為 %2。已採用較小者。請確認何者正確。</translation>
    </message>
    <message>
        <source>A negative does not exclude biliary atresia.</source>
        <translation>陰性結果不能排除膽道閉鎖。</translation>
    </message>
    <message>
        <source>The vote is tied, and a tie counts as disease.</source>
        <translation>投票結果平手，平手視為有病。</translation>
    </message>
    <message>
        <source>The infant had been fed recently. That shrinks a healthy gallbladder, so this positive may be false.</source>
        <translation>嬰兒不久前曾進食。進食會使正常膽囊收縮，因此這個陽性可能是偽陽性。</translation>
    </message>
    <message>
        <source>This model has seen only thumbnails, so each box is reduced to %1 by %1 pixels.</source>
        <translation>此模型只見過縮圖，因此每個框都會縮小為 %1 × %1 像素。</translation>
    </message>
    <message>
        <source>The %1 pictures in this folder were taken as one patient&apos;s study.</source>
        <translation>此資料夾中的 %1 張圖片已視為同一位病人的一筆檢查。</translation>
    </message>
    <message>
        <source>Simulated study: no real patient.</source>
        <translation>模擬檢查：並非真實病人。</translation>
    </message>
    <message>
        <source>The model was trained on this patient, so this result says nothing about new ones.</source>
        <translation>這位病人曾用於訓練此模型，因此本結果無法反映模型對新病人的表現。</translation>
    </message>
    <message>
        <source>With this patient left out of training, the score was %1.</source>
        <translation>將這位病人排除在訓練之外時，分數為 %1。</translation>
    </message>
    <message>
        <source>Images included against the automatic check: %1.</source>
        <translation>未通過自動檢核但仍納入的影像：%1。</translation>
    </message>
    <message>
        <source>This study is incomplete. Files that are missing or could not be read: %1.</source>
        <translation>此檢查不完整。遺失或無法讀取的檔案：%1 個。</translation>
    </message>
    <message>
        <source>For research use. Not a medical device.</source>
        <translation>僅供研究使用。非醫療器材。</translation>
    </message>
    <message>
        <source>Not graded: provisional</source>
        <translation>未分級：暫定</translation>
    </message>
    <message>
        <source>Not graded: indeterminate</source>
        <translation>未分級：無法判定</translation>
    </message>
    <message>
        <source>Not graded: withheld</source>
        <translation>未分級：不予分級</translation>
    </message>
    <message>
        <source>Gallbladder not seen</source>
        <translation>未見膽囊</translation>
    </message>
    <message>
        <source>No result: gallbladder not seen</source>
        <translation>無結果：未見膽囊</translation>
    </message>
    <message>
        <source>Most likely: %1</source>
        <translation>最可能：%1</translation>
    </message>
    <message>
        <source>Candidates: %1 to %2</source>
        <translation>可能的分級：%1至%2</translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation>肝腎比值</translation>
    </message>
    <message>
        <source>Signs of fat, combined</source>
        <translation>脂肪徵象（綜合）</translation>
    </message>
    <message>
        <source>%1 (one frame)</source>
        <translation>%1（1 影格）</translation>
    </message>
    <message>
        <source>%1 (IQR %2, %3 frames)</source>
        <translation>%1（四分位距 %2，%3 影格）</translation>
    </message>
    <message>
        <source>%1 (one frame, the reader&apos;s regions)</source>
        <translation>%1（1 影格，閱片者放置的區域）</translation>
    </message>
    <message>
        <source>%1 (IQR %2, %3 frames, the reader&apos;s regions)</source>
        <translation>%1（四分位距 %2，%3 影格，閱片者放置的區域）</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>已分級</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暫定</translation>
    </message>
    <message>
        <source>Indeterminate</source>
        <translation>無法判定</translation>
    </message>
    <message>
        <source>Grade withheld</source>
        <translation>不予分級</translation>
    </message>
    <message>
        <source>Higher signs mean more fat. Their level differs between scanners, as the index&apos;s does.</source>
        <translation>徵象值越高表示脂肪越多。其水平因超音波儀而異，肝腎比值也是如此。</translation>
    </message>
    <message>
        <source>The model gives no answer, so nothing is ruled in or out.</source>
        <translation>模型未給出答案，因此不能確認也不能排除任何診斷。</translation>
    </message>
    <message>
        <source>Uncalibrated score %1</source>
        <translation>未校正的分數 %1</translation>
    </message>
    <message>
        <source>The reader&apos;s call agrees.</source>
        <translation>判讀者的判定一致。</translation>
    </message>
    <message>
        <source>The reader&apos;s call differs: either being positive counts.</source>
        <translation>判讀者的判定不同：任一方為陽性即視為陽性。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1</source>
        <translation>分數 %1，範圍為 0 至 1</translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation>膽道閉鎖</translation>
    </message>
    <message>
        <source>Ultrasound assessment for biliary atresia</source>
        <translation>膽道閉鎖超音波評估</translation>
    </message>
    <message>
        <source>Not biliary atresia</source>
        <translation>非膽道閉鎖</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>陰性</translation>
    </message>
    <message>
        <source>Negative for biliary atresia</source>
        <translation>膽道閉鎖陰性</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>陽性</translation>
    </message>
    <message>
        <source>Positive for biliary atresia</source>
        <translation>膽道閉鎖陽性</translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs against biliary atresia.</source>
        <translation>顏色標示成員 %1 視為不支持膽道閉鎖的部位。</translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs of biliary atresia.</source>
        <translation>顏色標示成員 %1 視為膽道閉鎖徵象的部位。</translation>
    </message>
    <message>
        <source>Positive images: %1 of %2. Mean probability %3.</source>
        <translation>陽性影像：%2 張中的 %1 張。平均機率 %3。</translation>
    </message>
    <message>
        <source>Final diagnosis</source>
        <translation>最終診斷</translation>
    </message>
    <message>
        <source>Liver fat</source>
        <translation>肝臟脂肪</translation>
    </message>
    <message>
        <source>Ultrasound assessment of liver fat</source>
        <translation>肝臟脂肪超音波評估</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>No steatosis</source>
        <translation>無脂肪變性</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>輕度</translation>
    </message>
    <message>
        <source>Mild steatosis</source>
        <translation>輕度脂肪變性</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>Moderate steatosis</source>
        <translation>中度脂肪變性</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Severe steatosis</source>
        <translation>重度脂肪變性</translation>
    </message>
    <message>
        <source>Colour shows what raised the score, on one scale for all images.</source>
        <translation>顏色標示使分數升高的部位，所有影像使用同一色階。</translation>
    </message>
    <message>
        <source>No or mild steatosis</source>
        <translation>無或輕度脂肪變性</translation>
    </message>
    <message>
        <source>No to moderate steatosis</source>
        <translation>無至中度脂肪變性</translation>
    </message>
    <message>
        <source>Any grade is possible</source>
        <translation>任何分級均有可能</translation>
    </message>
    <message>
        <source>Mild to moderate steatosis</source>
        <translation>輕度至中度脂肪變性</translation>
    </message>
    <message>
        <source>Mild to severe steatosis</source>
        <translation>輕度至重度脂肪變性</translation>
    </message>
    <message>
        <source>Moderate to severe steatosis</source>
        <translation>中度至重度脂肪變性</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1. It is not a fat fraction.</source>
        <translation>分數 %1，範圍為 0 至 1。此分數並非脂肪分率。</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1 (95% of repeats: %2–%3). It is not a fat fraction.</source>
        <translation>分數 %1，範圍為 0 至 1（95% 的重複測量：%2–%3）。此分數並非脂肪分率。</translation>
    </message>
    <message>
        <source>Biopsy</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Fat in the biopsy</source>
        <translation>切片脂肪含量</translation>
    </message>
    <message>
        <source>MRI fat fraction</source>
        <translation>MRI 脂肪分率</translation>
    </message>
    <message>
        <source>CAP</source>
        <translation>CAP</translation>
    </message>
    <message>
        <source>Bright liver</source>
        <translation>肝回音增強</translation>
    </message>
    <message>
        <source>Beam fades with depth</source>
        <translation>聲束隨深度衰減</translation>
    </message>
    <message>
        <source>Deep echoes lost</source>
        <translation>深部回音消失</translation>
    </message>
    <message>
        <source>Vessel walls blurred</source>
        <translation>血管壁模糊</translation>
    </message>
    <message>
        <source>Brighter than kidney</source>
        <translation>回音強於腎</translation>
    </message>
    <message>
        <source>Echogenicity: how bright the liver&apos;s upper half (yellow) is, beside the rest of the scan.</source>
        <translation>回音強度：與掃描區域的其餘部分相比，肝臟上半部（黃色）有多亮。</translation>
    </message>
    <message>
        <source>Attenuation: how much brighter the upper liver (yellow) is than the deep liver (blue).</source>
        <translation>衰減：肝臟淺部（黃色）比深部（藍色）亮多少。</translation>
    </message>
    <message>
        <source>How faint the brightest echoes are at the liver&apos;s far edge and behind it (yellow).</source>
        <translation>肝臟遠側邊緣及其後方（黃色）最亮的回音有多弱。</translation>
    </message>
    <message>
        <source>How little the vessels and their walls stand out within the liver (yellow).</source>
        <translation>肝內（黃色）的血管及管壁有多不明顯。</translation>
    </message>
    <message>
        <source>How much brighter the liver (yellow) is than the kidney&apos;s cortex (blue), where they meet.</source>
        <translation>在兩者交界處，肝臟（黃色）比腎皮質（藍色）亮多少。</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Hepatorenal index: %1</source>
        <translation>肝腎比值：%1</translation>
    </message>
    <message>
        <source>The reader: %1</source>
        <translation>判讀者：%1</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Some letters are shown as boxes, since no font has them: %1</source>
        <translation>部分字元因沒有任何字型支援而顯示為方框：%1</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 版</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>Signed · version %1</source>
        <translation>已簽署 · 第 %1 版</translation>
    </message>
    <message>
        <source>DRAFT · not signed</source>
        <translation>草稿 · 未簽署</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 歲</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>female</source>
        <translation>女</translation>
    </message>
    <message>
        <source>male</source>
        <translation>男</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Patient not identified</source>
        <translation>病人身分不明</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>病歷號</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>出生日期</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齡</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>檢查日期</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>檢查單號</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>超音波儀</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>The model&apos;s result, for a simulated study</source>
        <translation>模型的結果（模擬檢查）</translation>
    </message>
    <message>
        <source>The model&apos;s result</source>
        <translation>模型的結果</translation>
    </message>
    <message>
        <source>Frames or beams left out: %1 of %2.</source>
        <translation>未納入的影格或掃描區域：%2 個中的 %1 個。</translation>
    </message>
    <message>
        <source>The pointer is the study&apos;s score. Each dot is an image that counted.</source>
        <translation>指標為這筆檢查的分數。每個點代表一張計入的影像。</translation>
    </message>
    <message>
        <source>Each dot is an image&apos;s probability. The images vote.</source>
        <translation>每個點代表一張影像的機率。結果由各影像投票決定。</translation>
    </message>
    <message>
        <source>The reader&apos;s conclusion</source>
        <translation>判讀者的結論</translation>
    </message>
    <message>
        <source>The reader&apos;s own grade: %1.</source>
        <translation>判讀者自己的分級：%1。</translation>
    </message>
    <message>
        <source>The reader&apos;s own call: %1.</source>
        <translation>判讀者自己的判定：%1。</translation>
    </message>
    <message>
        <source>It differs from the model&apos;s.</source>
        <translation>與模型的結果不同。</translation>
    </message>
    <message>
        <source>No conclusion has been written.</source>
        <translation>尚未撰寫結論。</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm t</source>
        <translation>yyyy年M月d日 HH:mm t</translation>
    </message>
    <message>
        <source>Signed by %1, on %2.</source>
        <translation>由 %1 於 %2 簽署。</translation>
    </message>
    <message>
        <source>Draft: no reader has signed this report.</source>
        <translation>草稿：尚無判讀者簽署本報告。</translation>
    </message>
    <message>
        <source>It replaces version %1, signed on %2.</source>
        <translation>本報告取代於 %2 簽署的第 %1 版。</translation>
    </message>
    <message>
        <source>View group</source>
        <translation>切面組</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Scores by view</source>
        <translation>各切面分數</translation>
    </message>
    <message>
        <source>Scores by view, which gave no grade</source>
        <translation>各切面分數（未得出分級）</translation>
    </message>
    <message>
        <source>* Not validated for this model.</source>
        <translation>* 未針對此模型驗證。</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Distance, image %1</source>
        <translation>距離（影像 %1）</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測量值</translation>
    </message>
    <message>
        <source>Other tests</source>
        <translation>其他檢查</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>影像 %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>影格 %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>分數 %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未納入</translation>
    </message>
    <message>
        <source>Key images</source>
        <translation>關鍵影像</translation>
    </message>
    <message>
        <source>Colour shows where the model looked. It is not a map of disease.</source>
        <translation>顏色標示模型關注的位置，並非病灶分布圖。</translation>
    </message>
    <message>
        <source>Where the signs were measured</source>
        <translation>各徵象的測量位置</translation>
    </message>
    <message>
        <source>The model and its limits</source>
        <translation>模型及其限制</translation>
    </message>
    <message>
        <source>Model %1 (%2), in Sonograde %3.</source>
        <translation>模型 %1（%2），於 Sonograde %3 執行。</translation>
    </message>
    <message>
        <source>Patients trained on: %1.</source>
        <translation>訓練所用的病人數：%1。</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>訓練資料：%1</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>%1 · simulated result</source>
        <translation>%1 · 模擬結果</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Case %1</source>
        <translation>個案 %1</translation>
    </message>
    <message>
        <source>Attention: weak</source>
        <translation>關注區域：弱</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>強</translation>
    </message>
    <message>
        <source>The model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>From the screen to the network</source>
        <translation>從螢幕畫面到神經網路</translation>
    </message>
    <message>
        <source>Where the network looked</source>
        <translation>神經網路關注的位置</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>參考標準</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation>選擇檢查資料庫、備份或空的資料夾</translation>
    </message>
    <message>
        <source>Open the simulated demo studies.</source>
        <translation>開啟模擬的示範檢查。</translation>
    </message>
    <message>
        <source>Use the library in this folder, and not your own.</source>
        <translation>使用此資料夾中的檢查資料庫，而非您自己的。</translation>
    </message>
    <message>
        <source>Score with this model: a folder or a bundled name.</source>
        <translation>以此模型評分：資料夾或內建模型的名稱。</translation>
    </message>
    <message>
        <source>Files, folders, a DICOMDIR or a ZIP to import and open.</source>
        <translation>要匯入並開啟的檔案、資料夾、DICOMDIR 或 ZIP。</translation>
    </message>
    <message>
        <source>Sonograde needs OpenGL 3.2 to show images, and this display has none. Install the graphics driver, or Mesa for software drawing. The command-line runner works without it.</source>
        <translation>Sonograde 需要 OpenGL 3.2 才能顯示影像，但此顯示環境不支援。請安裝顯示卡驅動程式，或安裝 Mesa 以軟體繪圖。命令列工具不需要 OpenGL 即可執行。</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Liver</source>
        <translation>肝臟</translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation>腎臟</translation>
    </message>
    <message>
        <source>You rejected this image&apos;s regions. Click in the liver to place your own, or press Delete to take that back.</source>
        <translation>您已否決此影像的區域。在肝臟內單擊可自行放置，或按 Delete 撤回否決。</translation>
    </message>
    <message>
        <source>Hepatorenal index %1, placed automatically. Drag a region, click in the liver to place your own, or press Delete to reject them.</source>
        <translation>肝腎比值 %1，區域為自動放置。可拖動區域、在肝臟內單擊以自行放置，或按 Delete 否決。</translation>
    </message>
    <message>
        <source>Now click in the cortex of the kidney, on the arc of equal depth.</source>
        <translation>現在請在等深弧線上的腎皮質內單擊。</translation>
    </message>
    <message>
        <source>Drag a box round the whole gallbladder, with a little of the tissue about it.</source>
        <translation>請拖曳以框選整個膽囊，並包含少許周圍組織。</translation>
    </message>
    <message>
        <source>Drag the orange split, or the blue outline. V makes one beam two, or two one. Delete takes your correction back.</source>
        <translation>拖曳橘色分割線或藍色輪廓。按 V 可將一個掃描區域分成兩個，或將兩個合為一個。按 Delete 可撤回您的修正。</translation>
    </message>
    <message>
        <source>Drag to measure. It is in pixels unless both ends lie in one calibrated region.</source>
        <translation>拖曳以測量。除非兩端都位於同一個已校正的區域內，否則以像素為單位。</translation>
    </message>
    <message>
        <source>Click in the liver, clear of vessels. Drag instead to set the size.</source>
        <translation>請在肝臟內避開血管處按一下。改用拖曳則可設定大小。</translation>
    </message>
    <message>
        <source>Hepatorenal index %1. Drag a region to move it, or its rim to resize both.</source>
        <translation>肝腎比值 %1。拖曳區域可移動它，拖曳其邊緣可同時調整兩者的大小。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>輕度</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>陰性</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>陽性</translation>
    </message>
    <message>
        <source>Qualifying images</source>
        <translation>合格影像</translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Organ outlines</source>
        <translation>器官輪廓</translation>
    </message>
    <message>
        <source>Images, out of fold</source>
        <translation>影像（折外）</translation>
    </message>
    <message>
        <source>Patients, out of fold</source>
        <translation>病人（折外）</translation>
    </message>
    <message>
        <source>Reserved images</source>
        <translation>保留的影像</translation>
    </message>
    <message>
        <source>Reserved patients</source>
        <translation>保留的病人</translation>
    </message>
    <message>
        <source>Reserved patients who were graded</source>
        <translation>保留且獲得分級的病人</translation>
    </message>
    <message>
        <source>a · Left lobe, longitudinal</source>
        <translation>a · 左葉縱切</translation>
    </message>
    <message>
        <source>b · Left lobe, transverse</source>
        <translation>b · 左葉橫切</translation>
    </message>
    <message>
        <source>c · Right intercostal</source>
        <translation>c · 右肋間</translation>
    </message>
    <message>
        <source>d · Intercostal with kidney</source>
        <translation>d · 肋間（含腎臟）</translation>
    </message>
    <message>
        <source>e · Subcostal with kidney</source>
        <translation>e · 肋下（含腎臟）</translation>
    </message>
    <message>
        <source>f · Subcostal, hepatic veins</source>
        <translation>f · 肋下（肝靜脈）</translation>
    </message>
    <message>
        <source>LLL · Left liver lobe</source>
        <translation>LLL · 肝左葉</translation>
    </message>
    <message>
        <source>RLL · Right liver lobe</source>
        <translation>RLL · 肝右葉</translation>
    </message>
    <message>
        <source>LKC · Liver/kidney contrast</source>
        <translation>LKC · 肝腎對比</translation>
    </message>
    <message>
        <source>SC · Subcostal</source>
        <translation>SC · 肋下</translation>
    </message>
    <message>
        <source>No view assigned</source>
        <translation>未指定切面</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始影像</translation>
    </message>
    <message>
        <source>Trimmed</source>
        <translation>裁邊</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Scan area</source>
        <translation>掃描區域</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>已填補</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊緣</translation>
    </message>
    <message>
        <source>Beam lines</source>
        <translation>掃描區域邊線</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在讀取檔案…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在評分…</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下載…</translation>
    </message>
    <message>
        <source>Preparing images…</source>
        <translation>正在準備影像…</translation>
    </message>
    <message>
        <source>Describing images…</source>
        <translation>正在擷取影像特徵…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在訓練…</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>正在校正…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模擬…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在寫入…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在複製…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢核…</translation>
    </message>
    <message>
        <source>Transferring…</source>
        <translation>正在傳輸…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>未判讀</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>判讀中</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已判讀</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>LLL</source>
        <translation>LLL</translation>
    </message>
    <message>
        <source>RLL</source>
        <translation>RLL</translation>
    </message>
    <message>
        <source>LKC</source>
        <translation>LKC</translation>
    </message>
    <message>
        <source>SC</source>
        <translation>SC</translation>
    </message>
    <message>
        <source>No view</source>
        <translation>無切面</translation>
    </message>
    <message>
        <source>The image as the scanner saved it.</source>
        <translation>超音波儀所儲存的原始影像。</translation>
    </message>
    <message>
        <source>Text, labels and calipers over the scan are filled in from the tissue beside them, inside the blue outlines.</source>
        <translation>藍色輪廓內，掃描區域上的文字、標籤和測量標記已用旁邊的組織填補。</translation>
    </message>
    <message>
        <source>The border and title bars, which carry patient text, are removed.</source>
        <translation>已移除含有病人文字資料的邊框與標題列。</translation>
    </message>
    <message>
        <source>White is everything that differs from the screen&apos;s background.</source>
        <translation>白色是所有與螢幕背景不同的部分。</translation>
    </message>
    <message>
        <source>The largest connected area, without text, scales or traces.</source>
        <translation>最大的連通區域，不含文字、刻度或波形。</translation>
    </message>
    <message>
        <source>Canny edges of the scan area.</source>
        <translation>掃描區域的 Canny 邊緣。</translation>
    </message>
    <message>
        <source>Blue: the strongest Hough lines. Yellow ring: where two beams meet. Orange: the split.</source>
        <translation>藍色：最強的 Hough 直線。黃色圓圈：兩個掃描區域的交會處。橘色：分割線。</translation>
    </message>
    <message>
        <source>What the network sees: a square for each beam, or for the box.</source>
        <translation>神經網路看到的內容：每個掃描區域或框各為一個正方形。</translation>
    </message>
    <message>
        <source>Green: the liver. Pink: the kidney. Yellow rings: the hepatorenal regions, at equal depth.</source>
        <translation>綠色：肝臟。粉色：腎臟。黃色圓圈：等深的肝腎比值區域。</translation>
    </message>
    <message>
        <source>Without liver</source>
        <translation>無肝臟</translation>
    </message>
    <message>
        <source>With liver</source>
        <translation>有肝臟</translation>
    </message>
    <message>
        <source>With liver and kidney</source>
        <translation>有肝臟和腎臟</translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>合格與否</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>不到 1 分鐘</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>約 %n 分鐘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>約 %n 小時</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Unnamed patient</source>
        <translation>未具名病人</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n 歲</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>sonograde::Activity</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>sonograde::AnnotatePage</name>
    <message>
        <source>Import images to label</source>
        <translation>匯入要標註的影像</translation>
    </message>
    <message>
        <source>Drop a folder of exports, or a manifest, on this page.
No model sees them until you ask, so your labels stay blind.</source>
        <translation>請將匯出影像的資料夾或清單拖放到此頁面。
在您要求之前，模型不會看到這些影像，因此您的標註可維持盲性。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Still to label</source>
        <translation>待標註</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Disagreements, to adjudicate</source>
        <translation>意見不一致，待裁定</translation>
    </message>
    <message>
        <source>Only studies that match…</source>
        <translation>只顯示符合的檢查…</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>判讀者</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格狀檢視</translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation>佇列上一項</translation>
    </message>
    <message>
        <source>On in the queue</source>
        <translation>佇列下一項</translation>
    </message>
    <message>
        <source>Let the model propose the rest</source>
        <translation>讓模型建議其餘標註</translation>
    </message>
    <message>
        <source>Import a manifest…</source>
        <translation>匯入清單…</translation>
    </message>
    <message>
        <source>Import a manifest</source>
        <translation>匯入清單</translation>
    </message>
    <message>
        <source>Export images and labels…</source>
        <translation>匯出影像與標註…</translation>
    </message>
    <message>
        <source>Choose where to put the images, which identify their patients</source>
        <translation>選擇影像的存放位置（這些影像可識別病人身分）</translation>
    </message>
    <message>
        <source>The manifest is in %1.</source>
        <translation>清單已存放於 %1。</translation>
    </message>
    <message>
        <source>Type your name above, and press Enter. Each label belongs to the reader who gave it.</source>
        <translation>請在上方輸入您的姓名，然後按 Enter。每個標註都歸屬於給出該標註的判讀者。</translation>
    </message>
    <message>
        <source>No more disagreements.</source>
        <translation>已沒有意見不一致的項目。</translation>
    </message>
    <message>
        <source>That is the end of this queue. To make a model from these labels, go to Train.</source>
        <translation>此佇列已結束。若要以這些標註建立模型，請前往「訓練」。</translation>
    </message>
    <message>
        <source>%L1 of %L2 in this queue · you have labelled %L3 of %L4</source>
        <translation>此佇列第 %L1 項，共 %L2 項 · 您已標註 %L4 項中的 %L3 項</translation>
    </message>
</context>
<context>
    <name>sonograde::AnswerPane</name>
    <message>
        <source>Accept the proposal</source>
        <translation>接受建議</translation>
    </message>
    <message>
        <source>%1 and %2 agree on %3 of %4.</source>
        <translation>%1 與 %2 在 %4 項中有 %3 一致。</translation>
    </message>
    <message>
        <source>Kappa is %1.</source>
        <translation>Kappa 為 %1。</translation>
    </message>
    <message>
        <source>The model proposes: %1. Enter accepts it.</source>
        <translation>模型建議：%1。按 Enter 接受。</translation>
    </message>
    <message>
        <source>A model&apos;s answer for this study has been shown, so this label cannot train or test one.</source>
        <translation>已顯示過模型對這筆檢查的答案，因此這個標註不能用於訓練或測試模型。</translation>
    </message>
    <message>
        <source>%1: %2 (%3, after a model)</source>
        <translation>%1：%2（%3，看過模型答案後）</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>d MMM, hh:mm</source>
        <translation>M月d日 hh:mm</translation>
    </message>
</context>
<context>
    <name>sonograde::ArchiveChooser</name>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Add an archive…</source>
        <translation>新增影像伺服器…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>影像伺服器</translation>
    </message>
    <message>
        <source>No archive is set up</source>
        <translation>尚未設定影像伺服器</translation>
    </message>
</context>
<context>
    <name>sonograde::ArchiveDialog</name>
    <message>
        <source>Add an archive</source>
        <translation>新增影像伺服器</translation>
    </message>
    <message>
        <source>Archive settings</source>
        <translation>影像伺服器設定</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>自訂的名稱</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主機(&amp;H)</translation>
    </message>
    <message>
        <source>A name or an IPv4 address</source>
        <translation>名稱或 IPv4 位址</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>連接埠(&amp;P)</translation>
    </message>
    <message>
        <source>Its &amp;AE title</source>
        <translation>對方 AE Title(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Our AE title</source>
        <translation>本機 AE Title(&amp;O)</translation>
    </message>
    <message>
        <source>C-&amp;MOVE port</source>
        <translation>C-MOVE 連接埠(&amp;M)</translation>
    </message>
    <message>
        <source>None: retrieve by C-GET</source>
        <translation>無：以 C-GET 調閱</translation>
    </message>
    <message>
        <source>Seconds to &amp;wait</source>
        <translation>等候秒數(&amp;W)</translation>
    </message>
    <message>
        <source>If the archive offers it</source>
        <translation>影像伺服器支援時使用</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必須使用</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>T&amp;LS</source>
        <translation>TLS(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;rusted certificate</source>
        <translation>信任的憑證(&amp;R)</translation>
    </message>
    <message>
        <source>The system&apos;s authorities</source>
        <translation>系統的憑證授權單位</translation>
    </message>
    <message>
        <source>Our c&amp;ertificate</source>
        <translation>本機憑證(&amp;E)</translation>
    </message>
    <message>
        <source>If the archive asks for one</source>
        <translation>影像伺服器要求時使用</translation>
    </message>
    <message>
        <source>Our private &amp;key</source>
        <translation>本機私密金鑰(&amp;K)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>選擇檔案</translation>
    </message>
    <message>
        <source>Choose a PEM file</source>
        <translation>選擇 PEM 檔案</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>測試(&amp;T)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Calling the archive…</source>
        <translation>正在連線至影像伺服器…</translation>
    </message>
    <message>
        <source>It answers, over TLS.</source>
        <translation>有回應（透過 TLS）。</translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation>有回應。</translation>
    </message>
</context>
<context>
    <name>sonograde::CalibrationGuide</name>
    <message>
        <source>1 of 3 · Labelled patients</source>
        <translation>步驟 1/3 · 已標註的病人</translation>
    </message>
    <message>
        <source>Label more</source>
        <translation>繼續標註</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Calibrate for this scanner</source>
        <translation>針對此超音波儀校正</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The model has not seen images like these. Calibration fits it to your own patients from this scanner: %1.</source>
        <translation>模型未曾見過這類影像。校正會以您在這台超音波儀上的病人來調整模型：%1。</translation>
    </message>
    <message>
        <source>pictures that name no scanner</source>
        <translation>未註明超音波儀的圖片</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>分級</translation>
    </message>
    <message>
        <source>Labelled patients</source>
        <translation>已標註的病人</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>尚缺</translation>
    </message>
    <message>
        <source>A patient counts with a biopsy, or with a grade that a reader gave before seeing any score. Five of each grade is the least; more makes the cut-offs steadier.</source>
        <translation>病人須有切片結果，或有判讀者在看到任何分數之前給出的分級，才會計入。每個分級至少五位；人數越多，切點越穩定。</translation>
    </message>
    <message>
        <source>Labelled studies with no views assigned: %1. The model will grade only from view groups that it has been calibrated on, so assign them first.</source>
        <translation>已標註但未指定切面的檢查：%1。模型只會依校正過的切面組分級，因此請先指定切面。</translation>
    </message>
    <message>
        <source>2 of 3 · Calibrating</source>
        <translation>步驟 2/3 · 校正中</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在啟動…</translation>
    </message>
    <message>
        <source>You can close this. The job goes on, and shows on the Train page.</source>
        <translation>您可以關閉此視窗。工作會繼續進行，並顯示於「訓練」頁面。</translation>
    </message>
    <message>
        <source>3 of 3 · The cross-validated result</source>
        <translation>步驟 3/3 · 交叉驗證結果</translation>
    </message>
    <message>
        <source>If you use it, it takes the place of the present liver model. Studies from other scanners then get no grade.</source>
        <translation>使用後，它會取代目前的肝臟模型。屆時其他超音波儀的檢查將不予分級。</translation>
    </message>
</context>
<context>
    <name>sonograde::Chart</name>
    <message>
        <source>1 − specificity (%)</source>
        <translation>1 − 特異度（%）</translation>
    </message>
    <message>
        <source>Sensitivity (%)</source>
        <translation>敏感度（%）</translation>
    </message>
    <message>
        <source>Bias; its mean is %1</source>
        <translation>偏差；平均為 %1</translation>
    </message>
    <message>
        <source>95% limits of agreement, reaching %1 and %2</source>
        <translation>95% 一致性界限，最遠達 %1 與 %2</translation>
    </message>
    <message>
        <source>Bias: %1</source>
        <translation>偏差：%1</translation>
    </message>
    <message>
        <source>95% limits of agreement: %1 to %2</source>
        <translation>95% 一致性界限：%1 至 %2</translation>
    </message>
    <message>
        <source>95% confidence intervals</source>
        <translation>95% 信賴區間</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均分數</translation>
    </message>
    <message>
        <source>Repeatability coefficient, %1 images</source>
        <translation>重複性係數（%1 張影像）</translation>
    </message>
    <message>
        <source>Cubic fit; its maximum is %1</source>
        <translation>三次多項式配適；最大值為 %1</translation>
    </message>
    <message>
        <source>Pooled: %1</source>
        <translation>合併：%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>已分級</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未分級</translation>
    </message>
</context>
<context>
    <name>sonograde::CineBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一個影格</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一個影格</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>%1 of %2 · %3 a second</source>
        <translation>%1 / %2 · 每秒 %3 格</translation>
    </message>
    <message>
        <source>%1 of %2 · rate unknown, played at %3 a second</source>
        <translation>%1 / %2 · 影格速率不明，以每秒 %3 格播放</translation>
    </message>
</context>
<context>
    <name>sonograde::ConclusionPane</name>
    <message>
        <source>Write the conclusion</source>
        <translation>撰寫結論</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>標記為已判讀</translation>
    </message>
    <message>
        <source>mark as reviewed</source>
        <translation>標記為已判讀</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Your conclusion (I)</source>
        <translation>您的結論（I）</translation>
    </message>
    <message>
        <source>write conclusion</source>
        <translation>撰寫結論</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已判讀</translation>
    </message>
</context>
<context>
    <name>sonograde::Deck</name>
    <message>
        <source>add to the playlist</source>
        <translation>加入播放清單</translation>
    </message>
    <message>
        <source>remove from the playlist</source>
        <translation>從播放清單移除</translation>
    </message>
    <message>
        <source>reorder the playlist</source>
        <translation>重新排列播放清單</translation>
    </message>
    <message>
        <source>check a case</source>
        <translation>檢核個案</translation>
    </message>
    <message>
        <source>mark text over the scan</source>
        <translation>標記掃描區域上的文字</translation>
    </message>
</context>
<context>
    <name>sonograde::EvaluatePage</name>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評估</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>開啟表格…</translation>
    </message>
    <message>
        <source>Open a table of scores</source>
        <translation>開啟分數表格</translation>
    </message>
    <message>
        <source>Test a model on my library…</source>
        <translation>以我的檢查資料庫測試模型…</translation>
    </message>
    <message>
        <source>Add the chart to the playlist</source>
        <translation>將圖表加入播放清單</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>匯出圖表…</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>匯出圖表</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已匯出。</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>儲存報告…</translation>
    </message>
    <message>
        <source>Choose where to put the report, tables and charts</source>
        <translation>選擇報告、表格與圖表的存放位置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>報告已存放於 %1。</translation>
    </message>
    <message>
        <source>Choose the column to compare the score against.</source>
        <translation>請選擇要與分數對照的欄。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在計算…</translation>
    </message>
</context>
<context>
    <name>sonograde::ExportDialog</name>
    <message>
        <source>Go to the &amp;next unseen</source>
        <translation>前往下一張未檢視的影像(&amp;N)</translation>
    </message>
    <message>
        <source>I have &amp;looked at every image, and none that is left shows a name, a number or a date</source>
        <translation>我已看過每一張影像，保留的影像都沒有顯示姓名、號碼或日期(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Export for research</source>
        <translation>匯出供研究使用</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 影格</translation>
    </message>
    <message>
        <source>Brightest of all frames</source>
        <translation>所有影格的最亮值</translation>
    </message>
    <message>
        <source>Darkest of all frames</source>
        <translation>所有影格的最暗值</translation>
    </message>
    <message>
        <source>Identities are replaced, and everything outside the scan area is blanked. An image with text over the scan is held back until you blank the text or keep it. To blank any other area, in every frame, drag over it in the large picture.</source>
        <translation>身份資訊會被替換，掃描區域之外的內容全部遮蓋。掃描區域上有文字的影像會暫緩匯出，直到您遮蓋或保留這些文字。要在所有影格中遮蓋其他區域，請在大圖上拖動框選。</translation>
    </message>
    <message>
        <source>%1 · image %2</source>
        <translation>%1 · 影像 %2</translation>
    </message>
    <message>
        <source>Blank the text of &amp;all</source>
        <translation>遮蓋全部影像的文字(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Blank the text</source>
        <translation>遮蓋文字(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Keep the text</source>
        <translation>保留文字(&amp;K)</translation>
    </message>
    <message>
        <source>You have read it, and it identifies nobody</source>
        <translation>您已閱讀，且它不會暴露任何人的身份</translation>
    </message>
    <message>
        <source>&amp;Undo blanking</source>
        <translation>撤銷遮蓋(&amp;U)</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新的或空的資料夾</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Where to put the export</source>
        <translation>匯出的存放位置</translation>
    </message>
    <message>
        <source>Research export</source>
        <translation>研究用匯出</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>資料夾(&amp;F)</translation>
    </message>
    <message>
        <source>Left out: no scan area was found, so its text cannot be blanked</source>
        <translation>未納入：找不到掃描區域，因此無法遮蔽其文字</translation>
    </message>
    <message>
        <source>Seen: %1 of %2 · held back: %3 · left out: %4</source>
        <translation>已檢視：%1 / %2 · 暫緩：%3 · 排除：%4</translation>
    </message>
    <message>
        <source>Take back in (Space)</source>
        <translation>重新納入（空格）</translation>
    </message>
    <message>
        <source>Leave out (Space)</source>
        <translation>排除（空格）</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Images written to %1: %2. Left out: %3.</source>
        <translation>已寫入 %1 的影像：%2。未納入：%3。</translation>
    </message>
    <message>
        <source>The table that leads back to the patients, which is not to be shared: %1</source>
        <translation>可回溯病人身分的對照表（不得分享）：%1</translation>
    </message>
</context>
<context>
    <name>sonograde::Exporter</name>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Exported. Look it over for text on the scan before you share it.</source>
        <translation>已匯出。分享之前，請檢查掃描區域上是否有文字。</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>動態影像</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>投影片</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>投影片</translation>
    </message>
</context>
<context>
    <name>sonograde::Filmstrip</name>
    <message>
        <source>Images by view</source>
        <translation>依切面排列的影像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>影像 %1</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>切面 %1</translation>
    </message>
    <message>
        <source>No box</source>
        <translation>未框選</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未納入</translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation>建議：%1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>無法讀取</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>動態影像</translation>
    </message>
</context>
<context>
    <name>sonograde::FindingsView</name>
    <message>
        <source>The saved report has the rest of this table.</source>
        <translation>此表格的其餘部分請見儲存的報告。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Drag along a curve to try another threshold.</source>
        <translation>沿曲線拖曳可試用其他閾值。</translation>
    </message>
    <message>
        <source>Click a point to open its study.</source>
        <translation>按一下資料點可開啟其檢查。</translation>
    </message>
    <message>
        <source>Positive from %1
Sensitivity %2 · specificity %3
PPV %4 · NPV %5</source>
        <translation>%1 以上為陽性
敏感度 %2 · 特異度 %3
PPV %4 · NPV %5</translation>
    </message>
</context>
<context>
    <name>sonograde::FolderQuestion</name>
    <message>
        <source>Yes, a patient a folder</source>
        <translation>是，每個資料夾一位病人</translation>
    </message>
    <message>
        <source>No, a patient a picture</source>
        <translation>否，每張圖片一位病人</translation>
    </message>
    <message>
        <source>Folders of plain pictures: %L1. Is each of one patient? If a folder holds several patients&apos; series, import a manifest that names them.</source>
        <translation>內含一般圖片的資料夾：%L1。每個資料夾都只屬於一位病人嗎？若資料夾內含多位病人的系列影像，請匯入列明病人的清單。</translation>
    </message>
</context>
<context>
    <name>sonograde::GridView</name>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Images to label</source>
        <translation>待標註的影像</translation>
    </message>
</context>
<context>
    <name>sonograde::HospitalCommands</name>
    <message>
        <source>Search a PACS…</source>
        <translation>搜尋 PACS…</translation>
    </message>
    <message>
        <source>Send what is queued for a PACS…</source>
        <translation>傳送 PACS 佇列中的項目…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>報告…</translation>
    </message>
</context>
<context>
    <name>sonograde::ImagePane</name>
    <message>
        <source>Pause to see attention, steps and measurements.</source>
        <translation>暫停即可查看關注區域、步驟與測量值。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>關注區域</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>輪廓</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步驟</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並排</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>實際大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Reset brightness and contrast</source>
        <translation>重設亮度與對比</translation>
    </message>
    <message>
        <source>Draw the box</source>
        <translation>框選</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框選</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>測量距離</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測量</translation>
    </message>
    <message>
        <source>Place the hepatorenal regions</source>
        <translation>放置肝腎比值區域</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Correct the split or the scan area</source>
        <translation>修正分割線或掃描區域</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>One beam or two</source>
        <translation>切換單／雙掃描區域</translation>
    </message>
    <message>
        <source>change split</source>
        <translation>變更分割</translation>
    </message>
    <message>
        <source>Remove the tool&apos;s mark</source>
        <translation>移除此工具的標記</translation>
    </message>
    <message>
        <source>remove mark</source>
        <translation>移除標記</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>強</translation>
    </message>
    <message>
        <source>draw box</source>
        <translation>框選</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>測量</translation>
    </message>
    <message>
        <source>place region</source>
        <translation>放置區域</translation>
    </message>
    <message>
        <source>correct scan area</source>
        <translation>修正掃描區域</translation>
    </message>
    <message>
        <source>Image %1, held</source>
        <translation>影像 %1（已固定）</translation>
    </message>
    <message>
        <source>This sign could not be measured in this image.</source>
        <translation>無法在此影像中測量該徵象。</translation>
    </message>
</context>
<context>
    <name>sonograde::ImportSummary</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>No ultrasound images were found</source>
        <translation>找不到超音波影像</translation>
    </message>
    <message numerus="yes">
        <source>%n new study(s)</source>
        <translation>
            <numerusform>%n 筆新檢查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) imported</source>
        <translation>
            <numerusform>已匯入 %n 張影像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) already in the library</source>
        <translation>
            <numerusform>%n 張影像已在檢查資料庫中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 個檔案無法讀取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) not used</source>
        <translation>
            <numerusform>另有 %n 個檔案未使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. &quot;sonograde inspect&quot; lists them all.</source>
        <translation>
            <numerusform>還有 %n 個。可用「sonograde inspect」全部列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::JobBoard</name>
    <message>
        <source>Training: %1</source>
        <translation>訓練：%1</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>Test of a model</source>
        <translation>模型測試</translation>
    </message>
    <message>
        <source>Job %1 · %2</source>
        <translation>工作 %1 · %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中斷</translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation>排隊中</translation>
    </message>
    <message>
        <source>%1 left in this step</source>
        <translation>此步驟剩餘時間：%1</translation>
    </message>
</context>
<context>
    <name>sonograde::JobsPane</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評估</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>尚無工作</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在啟動…</translation>
    </message>
    <message>
        <source>A job goes on when the window is closed. Those started with the runner show here too.</source>
        <translation>關閉視窗後，工作仍會繼續。以命令列工具啟動的工作也會顯示在這裡。</translation>
    </message>
    <message>
        <source>The images are scored. Evaluate gives the accuracy, leaving out any patient that the model was trained on.</source>
        <translation>影像已評分。「評估」會給出準確度，並排除模型訓練時用過的病人。</translation>
    </message>
</context>
<context>
    <name>sonograde::LearningCurves</name>
    <message>
        <source>Learning curves</source>
        <translation>學習曲線</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Error on held-out patients</source>
        <translation>未參與訓練之病人的誤差</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均誤差</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>訓練週期</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>驗證</translation>
    </message>
</context>
<context>
    <name>sonograde::LibraryCommands</name>
    <message>
        <source>Get public cases…</source>
        <translation>取得公開病例…</translation>
    </message>
    <message>
        <source>Copy imported files into the library</source>
        <translation>將匯入的檔案複製到檢查資料庫</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>匯入資料夾…</translation>
    </message>
    <message>
        <source>Import a folder of studies</source>
        <translation>匯入檢查的資料夾</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>匯入檔案…</translation>
    </message>
    <message>
        <source>Import images, clips or a ZIP</source>
        <translation>匯入影像、動態影像或 ZIP</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>開啟示範</translation>
    </message>
    <message>
        <source>Score the unscored studies</source>
        <translation>為尚未評分的檢查評分</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>備份檢查資料庫…</translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation>選擇備份的存放位置</translation>
    </message>
    <message>
        <source>The backup is in %1, and has been checked.</source>
        <translation>備份已存放於 %1，並已通過檢核。</translation>
    </message>
    <message>
        <source>Verify the library</source>
        <translation>驗證檢查資料庫</translation>
    </message>
    <message>
        <source>The library in %1 is sound.</source>
        <translation>%1 中的檢查資料庫完好無損。</translation>
    </message>
    <message>
        <source>Open another library…</source>
        <translation>開啟其他檢查資料庫…</translation>
    </message>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation>選擇檢查資料庫、備份或空的資料夾</translation>
    </message>
    <message numerus="yes">
        <source>Choose where to put %n study(s), with their identities</source>
        <translation>
            <numerusform>選擇 %n 筆檢查（含身分資料）的存放位置</numerusform>
        </translation>
    </message>
    <message>
        <source>The studies are in %1. They identify their patients.</source>
        <translation>檢查已存放於 %1，其中含有可識別病人身分的資料。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found. The details say what to do.</source>
        <translation>
            <numerusform>發現 %n 個問題。處理方式請見詳細資料。</numerusform>
        </translation>
    </message>
    <message>
        <source>Studies: %L1. Images: %L2.</source>
        <translation>檢查：%L1 筆。影像：%L2 張。</translation>
    </message>
    <message>
        <source>Images that were left in place, and have no copy: %L1.</source>
        <translation>留在原位且沒有複本的影像：%L1。</translation>
    </message>
</context>
<context>
    <name>sonograde::MainWindow</name>
    <message>
        <source>That changed a study. Review shows which.</source>
        <translation>此操作變更了一筆檢查，可在「判讀」頁面查看是哪一筆。</translation>
    </message>
    <message>
        <source>The chart is in the playlist. F5 presents it.</source>
        <translation>圖表已加入播放清單。按 F5 開始簡報。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Your latest changes are not saved.</source>
        <translation>您最近的變更尚未儲存。</translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation>不儲存並結束</translation>
    </message>
    <message>
        <source>Add to the playlist</source>
        <translation>加入播放清單</translation>
    </message>
    <message>
        <source>add to the playlist</source>
        <translation>加入播放清單</translation>
    </message>
    <message numerus="yes">
        <source>The playlist has %n item(s). F5 presents it.</source>
        <translation>
            <numerusform>播放清單中有 %n 個項目。按 F5 開始簡報。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export studies, with their identities…</source>
        <translation>匯出檢查（含身分資料）…</translation>
    </message>
    <message>
        <source>Export for research…</source>
        <translation>匯出供研究使用…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Use another model…</source>
        <translation>使用其他模型…</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>選擇模型的資料夾</translation>
    </message>
    <message>
        <source>Use the bundled models</source>
        <translation>使用內建模型</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>檢查(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>影像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation>研究(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>模型卡</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation>關於 Sonograde</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>判讀</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評估</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>簡報</translation>
    </message>
</context>
<context>
    <name>sonograde::ModelsPane</name>
    <message>
        <source>Use for its task</source>
        <translation>用於其任務</translation>
    </message>
    <message>
        <source>Use as the gate…</source>
        <translation>用作影像篩選模型…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation>匯入模型…</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>選擇模型的資料夾</translation>
    </message>
    <message>
        <source>Test on my library</source>
        <translation>以我的檢查資料庫測試</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>bundled</source>
        <translation>內建</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>IN USE</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>PROPOSES LABELS</source>
        <translation>提供標註建議</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>無法讀取</translation>
    </message>
    <message>
        <source>Use to propose labels</source>
        <translation>用於提供標註建議</translation>
    </message>
    <message>
        <source>%1 now proposes labels on the Annotate page. Results do not change.</source>
        <translation>%1 現在會在「標註」頁面提供標註建議。結果不會改變。</translation>
    </message>
    <message>
        <source>%1 is now the model for: %2.</source>
        <translation>%1 現已成為「%2」所用的模型。</translation>
    </message>
    <message>
        <source>The gate decides which images count towards every liver result. A good image that it turns away is left out.</source>
        <translation>影像篩選模型決定哪些影像計入每個肝臟結果。被它拒絕的合格影像將不被納入。</translation>
    </message>
    <message>
        <source>In use now, %1</source>
        <translation>目前使用的模型，%1</translation>
    </message>
    <message>
        <source>Instead, %1</source>
        <translation>替換後的模型，%1</translation>
    </message>
    <message>
        <source>Each was measured on its own images.</source>
        <translation>兩者分別在各自的影像上測量。</translation>
    </message>
    <message>
        <source>Use as the gate</source>
        <translation>用作影像篩選模型</translation>
    </message>
    <message>
        <source>Choose where to put the model</source>
        <translation>選擇模型的存放位置</translation>
    </message>
    <message>
        <source>The model is in %1.</source>
        <translation>模型已存放於 %1。</translation>
    </message>
    <message>
        <source>Remove the model %1? Results that it gave are kept.</source>
        <translation>要移除模型 %1 嗎？它已產生的結果會保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>sonograde::PacsDialog</name>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Open what arrived</source>
        <translation>開啟已收到的內容</translation>
    </message>
    <message>
        <source>&amp;Retrieve</source>
        <translation>調閱(&amp;R)</translation>
    </message>
    <message>
        <source>Search a PACS</source>
        <translation>搜尋 PACS</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>病人</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>病歷號</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>出生日期</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>檢查單號</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件數</translation>
    </message>
    <message>
        <source>Matching studies</source>
        <translation>符合的檢查</translation>
    </message>
    <message>
        <source>Family, Given</source>
        <translation>姓, 名</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>不限日期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>昨天至今</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>The last year</source>
        <translation>最近一年</translation>
    </message>
    <message>
        <source>Patient&apos;s &amp;name</source>
        <translation>病人姓名(&amp;N)</translation>
    </message>
    <message>
        <source>Patient &amp;ID</source>
        <translation>病歷號(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Accession</source>
        <translation>檢查單號(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>No ultrasound study matches.</source>
        <translation>沒有符合的超音波檢查。</translation>
    </message>
    <message>
        <source>Studies found: %1.</source>
        <translation>找到 %1 筆檢查。</translation>
    </message>
    <message>
        <source>Retrieving %1…</source>
        <translation>正在調閱 %1…</translation>
    </message>
</context>
<context>
    <name>sonograde::PresentPage</name>
    <message>
        <source>Choose cases to present</source>
        <translation>選擇要簡報的個案</translation>
    </message>
    <message>
        <source>Press L on an image in Review, or on studies in the list, to add them to the playlist.
The room sees the scan alone: no name, date or screen text.</source>
        <translation>在「判讀」頁面的影像上，或在列表中的檢查上按 L，即可加入播放清單。
觀眾只會看到掃描區域：沒有姓名、日期或螢幕上的文字。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>簡報</translation>
    </message>
    <message>
        <source>No identifying text shows</source>
        <translation>沒有可識別身分的文字</translation>
    </message>
    <message>
        <source>Text shows: never use this image</source>
        <translation>有文字：永不使用此影像</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>上一張投影片</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一張投影片</translation>
    </message>
    <message>
        <source>Present from this slide</source>
        <translation>從這張投影片開始簡報</translation>
    </message>
    <message>
        <source>Export this slide…</source>
        <translation>匯出此投影片…</translation>
    </message>
    <message>
        <source>Export all slides…</source>
        <translation>匯出所有投影片…</translation>
    </message>
    <message>
        <source>Export this clip with attention…</source>
        <translation>匯出此動態影像（含關注區域）…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>播放清單</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在準備…</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未檢核</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就緒</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未納入</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>個案 %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Result changed</source>
        <translation>結果已改變</translation>
    </message>
    <message>
        <source>Check this case before presenting: is any name, number or date written over the scan? Watch a clip to its end.</source>
        <translation>簡報前請先檢核此個案：掃描區域上是否有任何姓名、號碼或日期？動態影像請看到結尾。</translation>
    </message>
    <message>
        <source>This is what the room will see. PgDn steps on, B blanks the screen, and Esc comes back here.</source>
        <translation>這就是觀眾會看到的畫面。按 PgDn 前進，按 B 遮蔽畫面，按 Esc 回到這裡。</translation>
    </message>
    <message>
        <source>This case cannot be shown, and is left out. Open it in Review to see why.</source>
        <translation>此個案無法顯示，因此未納入。請在「判讀」頁面開啟以查看原因。</translation>
    </message>
    <message>
        <source>This case&apos;s result has changed since you checked it, because its model, marks or images have. Look at its slides again.</source>
        <translation>自您核對以來，此病例的模型、標記或影像有變動，結果也隨之改變。請重新檢視其投影片。</translation>
    </message>
    <message>
        <source>Text over this scan has been blacked out. Check that none is left, and watch a clip to its end.</source>
        <translation>此掃描區域上的文字已被遮蓋。請確認沒有遺漏，並將動態影像看完。</translation>
    </message>
    <message>
        <source>Press L on another of its images in Review.</source>
        <translation>請在「判讀」頁面中，於此個案的另一張影像上按 L。</translation>
    </message>
    <message>
        <source>This case is left out, because its study was moved to the bin.</source>
        <translation>此病例未納入，因為其檢查已移至回收筒。</translation>
    </message>
    <message>
        <source>Keep it, with this result</source>
        <translation>保留，並採用此結果</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>第 %1 張投影片，共 %2 張</translation>
    </message>
</context>
<context>
    <name>sonograde::ProofGrid</name>
    <message>
        <source>Left out: text over the scan</source>
        <translation>未納入：掃描區域上有文字</translation>
    </message>
    <message>
        <source>Its text is kept</source>
        <translation>其文字予以保留</translation>
    </message>
    <message>
        <source>Held back: text over the scan</source>
        <translation>已暫緩：掃描區域上有文字</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>縮圖總覽</translation>
    </message>
</context>
<context>
    <name>sonograde::ProofPane</name>
    <message>
        <source>The image as it would be exported</source>
        <translation>影像匯出後的樣子</translation>
    </message>
</context>
<context>
    <name>sonograde::QuestionForm</name>
    <message>
        <source>Liver: accuracy</source>
        <translation>肝臟：準確度</translation>
    </message>
    <message>
        <source>Liver: repeatability</source>
        <translation>肝臟：重複性</translation>
    </message>
    <message>
        <source>Liver: two scanners</source>
        <translation>肝臟：兩台超音波儀</translation>
    </message>
    <message>
        <source>Gallbladder: accuracy</source>
        <translation>膽囊：準確度</translation>
    </message>
    <message>
        <source>Gallbladder: readers</source>
        <translation>膽囊：判讀者</translation>
    </message>
    <message>
        <source>ROC of any score</source>
        <translation>任一分數的 ROC</translation>
    </message>
    <message>
        <source>Bland–Altman of two columns</source>
        <translation>兩欄的 Bland–Altman 分析</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>對照</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真實值</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>陽性</translation>
    </message>
    <message>
        <source>Mean by</source>
        <translation>平均依據</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>次群組</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Yes, or 1</source>
        <translation>Yes 或 1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 以上</translation>
    </message>
</context>
<context>
    <name>sonograde::ReaderCard</name>
    <message>
        <source>give own grade</source>
        <translation>給予自己的分級</translation>
    </message>
    <message>
        <source>Your own grade</source>
        <translation>您的分級</translation>
    </message>
    <message>
        <source>Your own call</source>
        <translation>您的判定</translation>
    </message>
    <message>
        <source>%1, given before the model&apos;s</source>
        <translation>%1（在看到模型結果前給出）</translation>
    </message>
</context>
<context>
    <name>sonograde::ReportDialog</name>
    <message>
        <source>Version %1, signed by %2 on %3</source>
        <translation>第 %1 版，由 %2 於 %3 簽署</translation>
    </message>
    <message>
        <source>d MMM yyyy, hh:mm</source>
        <translation>yyyy年M月d日 hh:mm</translation>
    </message>
    <message>
        <source>Save a signed version…</source>
        <translation>儲存已簽署的版本…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙張</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>簽署</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存為 PDF…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>儲存報告</translation>
    </message>
    <message>
        <source>report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已儲存。</translation>
    </message>
    <message>
        <source>Save as DICOM…</source>
        <translation>另存為 DICOM…</translation>
    </message>
    <message>
        <source>Choose where to put the DICOM results</source>
        <translation>選擇 DICOM 結果的存放位置</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已儲存於 %1。</translation>
    </message>
    <message>
        <source>Send to PACS…</source>
        <translation>傳送至 PACS…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Draft of version %1</source>
        <translation>第 %1 版草稿</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在準備報告…</translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation>正在簽署…</translation>
    </message>
</context>
<context>
    <name>sonograde::ResultPane</name>
    <message>
        <source>Confirm the proposed views</source>
        <translation>確認建議的切面</translation>
    </message>
    <message>
        <source>Show the uncalibrated score</source>
        <translation>顯示未校正的分數</translation>
    </message>
    <message>
        <source>Calibrate for this scanner…</source>
        <translation>針對此超音波儀校正…</translation>
    </message>
    <message>
        <source>Reference values</source>
        <translation>參考標準數值</translation>
    </message>
    <message>
        <source>View</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Selected image</source>
        <translation>選取的影像</translation>
    </message>
    <message>
        <source>Assign a view to all of them…</source>
        <translation>為這些影像全部指定切面…</translation>
    </message>
    <message>
        <source>write note</source>
        <translation>撰寫備註</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>私人備註</translation>
    </message>
    <message>
        <source>Scores by view group</source>
        <translation>各切面組分數</translation>
    </message>
    <message>
        <source>Probability, with a tick for each member</source>
        <translation>機率（每個刻痕代表一個成員）</translation>
    </message>
    <message>
        <source>Model: %1 (%2)</source>
        <translation>模型：%1（%2）</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在評分…</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>未評分</translation>
    </message>
    <message>
        <source>Hepatorenal index %1</source>
        <translation>肝腎比值 %1</translation>
    </message>
    <message>
        <source>Signs %1</source>
        <translation>徵象 %1</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>各成員：%1</translation>
    </message>
    <message>
        <source>Included by the reader, against the automatic check.</source>
        <translation>未通過自動檢核，由判讀者納入。</translation>
    </message>
    <message>
        <source>Its split or scan area was corrected by the reader.</source>
        <translation>其分割線或掃描區域已由判讀者修正。</translation>
    </message>
</context>
<context>
    <name>sonograde::ReviewPage</name>
    <message>
        <source>No study is open</source>
        <translation>未開啟任何檢查</translation>
    </message>
    <message>
        <source>Choose one from your library, or import one.</source>
        <translation>請從檢查資料庫中選擇一筆，或匯入一筆。</translation>
    </message>
    <message>
        <source>assign view</source>
        <translation>指定切面</translation>
    </message>
    <message>
        <source>Confirm the proposed views</source>
        <translation>確認建議的切面</translation>
    </message>
    <message>
        <source>confirm views</source>
        <translation>確認切面</translation>
    </message>
    <message>
        <source>The images are already cropped</source>
        <translation>影像已經裁切過</translation>
    </message>
    <message>
        <source>box whole images</source>
        <translation>框選整張影像</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Include anyway</source>
        <translation>仍要納入</translation>
    </message>
    <message>
        <source>Exclude this frame only</source>
        <translation>只排除此影格</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>上一張影像</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一張影像</translation>
    </message>
    <message>
        <source>Export the picture…</source>
        <translation>匯出圖片…</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>匯出圖表…</translation>
    </message>
    <message>
        <source>Export the clip with attention…</source>
        <translation>匯出動態影像（含關注區域）…</translation>
    </message>
    <message>
        <source>exclude image</source>
        <translation>排除影像</translation>
    </message>
    <message>
        <source>include image</source>
        <translation>納入影像</translation>
    </message>
</context>
<context>
    <name>sonograde::SamplesDialog</name>
    <message>
        <source>Public cohorts</source>
        <translation>公開研究族群</translation>
    </message>
    <message>
        <source>The bundled models were trained on these real cases. Each is fetched from its publisher into %1, checked, and added to your library. A download that is stopped goes on from where it was.</source>
        <translation>內建模型正是以這些真實病例訓練的。每個研究族群都會從發布者下載到 %1，經檢查後加入您的資料庫。中斷的下載會從中斷處繼續。</translation>
    </message>
    <message>
        <source>Livers with a biopsy</source>
        <translation>有切片結果的肝臟</translation>
    </message>
    <message>
        <source>55 adults, with ten frames and a fat percentage each.</source>
        <translation>55 位成人，每位有十張影格與脂肪百分比。</translation>
    </message>
    <message>
        <source>Infants&apos; gallbladders</source>
        <translation>嬰兒膽囊</translation>
    </message>
    <message>
        <source>3,705 small pictures of 1,141 infants, of whom 330 have biliary atresia.</source>
        <translation>1,141 位嬰兒的 3,705 張小圖，其中 330 位患有膽道閉鎖。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下載</translation>
    </message>
    <message>
        <source>I have it already…</source>
        <translation>我已有該檔案…</translation>
    </message>
    <message>
        <source>Fetching the cohort…</source>
        <translation>正在取得研究族群…</translation>
    </message>
    <message>
        <source>The cohort&apos;s checksum is not the one that was expected. It may be damaged, or the expected value may be wrong: that was not taken from the publisher&apos;s own copy.</source>
        <translation>該研究族群的檢查碼與預期值不符。可能是檔案已損毀，也可能是預期值有誤：該值並非取自發布者自己的副本。</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>仍然使用</translation>
    </message>
</context>
<context>
    <name>sonograde::ScoreChart</name>
    <message>
        <source>Scores</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>未能排除</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低於 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>還需 %1</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>影像 %1</translation>
    </message>
</context>
<context>
    <name>sonograde::SendDialog</name>
    <message>
        <source>Send</source>
        <translation>傳送</translation>
    </message>
    <message>
        <source>Send to a PACS</source>
        <translation>傳送至 PACS</translation>
    </message>
    <message>
        <source>Version %1 of the report, exactly as it was signed.</source>
        <translation>報告的第 %1 版，與簽署時完全一致。</translation>
    </message>
    <message>
        <source>Nobody has signed this report. It will be filed as an unverified draft.</source>
        <translation>尚無人簽署本報告。它將以未經核實的草稿歸檔。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在傳送…</translation>
    </message>
    <message>
        <source>Objects that the archive has stored: %1.</source>
        <translation>影像伺服器已儲存的物件：%1。</translation>
    </message>
    <message>
        <source>Objects waiting in its queue: %1.</source>
        <translation>在佇列中等待的物件：%1。</translation>
    </message>
</context>
<context>
    <name>sonograde::Session</name>
    <message>
        <source>label</source>
        <translation>標註</translation>
    </message>
</context>
<context>
    <name>sonograde::SingleView</name>
    <message>
        <source>The study&apos;s previous image</source>
        <translation>這筆檢查的上一張影像</translation>
    </message>
    <message>
        <source>The study&apos;s next image</source>
        <translation>這筆檢查的下一張影像</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>顯示文字</translation>
    </message>
    <message>
        <source>Image %1 of %2. The up and down arrows show the others.</source>
        <translation>第 %1 張影像，共 %2 張。按上、下方向鍵可顯示其他影像。</translation>
    </message>
</context>
<context>
    <name>sonograde::SlideShow</name>
    <message>
        <source>Slide</source>
        <translation>投影片</translation>
    </message>
</context>
<context>
    <name>sonograde::StatusBar</name>
    <message>
        <source>Job %1: %2</source>
        <translation>工作 %1：%2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>NOT SAVED: still trying</source>
        <translation>尚未儲存：仍在重試</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
</context>
<context>
    <name>sonograde::StudiesPage</name>
    <message>
        <source>Find a study</source>
        <translation>尋找檢查</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>清空回收筒…</translation>
    </message>
    <message>
        <source>Import your first study</source>
        <translation>匯入您的第一筆檢查</translation>
    </message>
    <message>
        <source>Drop a scanner&apos;s folder, DICOM files, pictures, clips or a ZIP anywhere in this window.
They are copied into your library, and nothing leaves this computer.</source>
        <translation>請將超音波儀的資料夾、DICOM 檔案、圖片、動態影像或 ZIP 拖放到此視窗的任何位置。
它們會複製到您的檢查資料庫，任何資料都不會離開這部電腦。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Search by name, ID, date or result</source>
        <translation>依姓名、病歷號、日期或結果搜尋</translation>
    </message>
    <message>
        <source>Which studies</source>
        <translation>要顯示的檢查</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>所有檢查</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>回收筒</translation>
    </message>
    <message>
        <source>Take out of the bin</source>
        <translation>從回收筒還原</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>移至回收筒</translation>
    </message>
    <message numerus="yes">
        <source>%n study(s). Double-click one to review it.</source>
        <translation>
            <numerusform>%n 筆檢查。按兩下即可判讀。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no studies here.</source>
        <translation>這裡沒有任何檢查。</translation>
    </message>
    <message>
        <source>No study matches. Try fewer words.</source>
        <translation>沒有符合的檢查。請減少關鍵字再試。</translation>
    </message>
    <message>
        <source>Delete every study in the bin, with its images, marks and reports? This cannot be undone.</source>
        <translation>要刪除回收筒中的所有檢查，連同其影像、標記與報告嗎？此操作無法復原。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久刪除</translation>
    </message>
</context>
<context>
    <name>sonograde::StudyHeader</name>
    <message>
        <source>change task</source>
        <translation>變更任務</translation>
    </message>
    <message>
        <source>Previous study</source>
        <translation>上一筆檢查</translation>
    </message>
    <message>
        <source>Next study</source>
        <translation>下一筆檢查</translation>
    </message>
    <message>
        <source>Yes, one study</source>
        <translation>是，同一筆檢查</translation>
    </message>
    <message>
        <source>No, a study each</source>
        <translation>否，每張各為一筆檢查</translation>
    </message>
    <message>
        <source>confirm one patient</source>
        <translation>確認為同一位病人</translation>
    </message>
    <message>
        <source>These pictures share only a folder. Are they all of one patient?</source>
        <translation>這些圖片只是位於同一個資料夾。它們都屬於同一位病人嗎？</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n 張影像</numerusform>
        </translation>
    </message>
    <message>
        <source>IN THE BIN</source>
        <translation>在回收筒中</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>sonograde::StudyList</name>
    <message>
        <source>Patient</source>
        <translation>病人</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>病歷號</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>超音波儀</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>判讀</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>尚未評分</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模擬</translation>
    </message>
</context>
<context>
    <name>sonograde::TrainPage</name>
    <message>
        <source>New training</source>
        <translation>新增訓練</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>sonograde::TrainingForm</name>
    <message>
        <source>Start training</source>
        <translation>開始訓練</translation>
    </message>
    <message>
        <source>A sample of each class</source>
        <translation>各類別的樣本</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢核</translation>
    </message>
    <message>
        <source>The labels in my library</source>
        <translation>我的檢查資料庫中的標註</translation>
    </message>
    <message>
        <source>A manifest…</source>
        <translation>清單…</translation>
    </message>
    <message>
        <source>All, or words to match</source>
        <translation>全部，或輸入篩選關鍵字</translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation>依訓練方案</translation>
    </message>
    <message>
        <source>A GPU, if there is one</source>
        <translation>GPU（若有）</translation>
    </message>
    <message>
        <source>The CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Choose the cohort&apos;s manifest</source>
        <translation>選擇研究族群的清單</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>研究族群</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>訓練方案</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>其他設定</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>裝置</translation>
    </message>
    <message>
        <source>Model&apos;s name</source>
        <translation>模型名稱</translation>
    </message>
    <message>
        <source>Check the cohort to see its classes, a sample of its images, and how long training will take.</source>
        <translation>檢核研究族群，即可查看其類別、影像樣本與訓練所需的時間。</translation>
    </message>
    <message>
        <source>This cannot be trained yet.</source>
        <translation>目前還無法訓練。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Ready: %n image(s), split by patient.</source>
        <translation>
            <numerusform>就緒：%n 張影像，依病人劃分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Patients of each class: %1</source>
        <translation>各類別的病人數：%1</translation>
    </message>
    <message>
        <source>It will take %1 on %2.</source>
        <translation>在 %2 上所需時間：%1。</translation>
    </message>
    <message>
        <source>Images left out: %1. The first: %2</source>
        <translation>未納入的影像：%1。第一張：%2</translation>
    </message>
</context>
<context>
    <name>sonograde::TrendChart</name>
    <message>
        <source>Earlier studies, on this scanner</source>
        <translation>此超音波儀上先前的檢查</translation>
    </message>
    <message>
        <source>Down %1 since %2.</source>
        <translation>自 %2 以來下降 %1。</translation>
    </message>
    <message>
        <source>Up %1 since %2.</source>
        <translation>自 %2 以來上升 %1。</translation>
    </message>
    <message>
        <source>This model&apos;s repeatability is not known, so that may be chance.</source>
        <translation>此模型的重複性不明，因此這可能只是隨機變動。</translation>
    </message>
    <message>
        <source>That is more than repeating the scan would explain.</source>
        <translation>此變化超出重複掃描所能解釋的範圍。</translation>
    </message>
    <message>
        <source>That is within what repeating the scan would explain.</source>
        <translation>此變化在重複掃描所能解釋的範圍內。</translation>
    </message>
</context>
<context>
    <name>sonograde::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>影像檢視器</translation>
    </message>
</context>
<context>
    <name>sonograde::Workspace</name>
    <message>
        <source>move to the bin</source>
        <translation>移至回收筒</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>separate pictures</source>
        <translation>分開圖片</translation>
    </message>
</context>
</TS>
