<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CardText</name>
    <message>
        <source>Accuracy on patients it was not trained on</source>
        <translation>在未参与训练的患者中的准确性</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Positive cases</source>
        <translation>阳性例数</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%1: a negative was given to %L2 of %L3 with the disease, and %L4 of %L5 without it.</source>
        <translation>%1：%L3 例患病者中有 %L2 例、%L5 例未患病者中有 %L4 例得到阴性结果。</translation>
    </message>
    <message>
        <source>The right viewpoint for %1 of images.</source>
        <translation>%1 的图像切面判断正确。</translation>
    </message>
    <message>
        <source>The exact grade for %1 of patients, and within one grade for %2.</source>
        <translation>%1 的患者分级完全一致，%2 的患者相差不超过一级。</translation>
    </message>
    <message numerus="yes">
        <source>Among the %n patient(s) who got a grade, those figures are %1 and %2.</source>
        <translation>
            <numerusform>在获得分级的 %n 例患者中，上述比例分别为 %1 和 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their candidates hold the true grade for %1, and are %2 grades wide on average.</source>
        <translation>其候选分级包含真实分级的比例为 %1，平均宽度为 %2 级。</translation>
    </message>
    <message>
        <source>Liver outlines: Dice %1, on %L2 images.</source>
        <translation>肝脏轮廓：Dice 为 %1，共 %L2 张图像。</translation>
    </message>
    <message>
        <source>Kidney outlines: Dice %1, on %L2 images.</source>
        <translation>肾脏轮廓：Dice 为 %1，共 %L2 张图像。</translation>
    </message>
    <message>
        <source>its accuracy was never measured.</source>
        <translation>其准确度从未测量。</translation>
    </message>
    <message>
        <source>it lets through %1 of good liver images, and turns away %2 of other images (%L3 images).</source>
        <translation>合格的肝脏图像有 %1 通过，其他图像有 %2 被拒（%L3 幅图像）。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练数据</translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation>
            <numerusform>%n 例患者</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation>超声仪</translation>
    </message>
    <message>
        <source>View groups</source>
        <translation>切面组</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>年龄范围</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>%1 and over</source>
        <translation>%1 岁及以上</translation>
    </message>
    <message>
        <source>Mild, moderate and severe from</source>
        <translation>轻、中、重度的起始值</translation>
    </message>
    <message>
        <source>Positive from</source>
        <translation>阳性起始值</translation>
    </message>
    <message>
        <source>Negative only below</source>
        <translation>低于此值才判为阴性</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>局限性</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>histology, pdff, reader or reader-after-model</source>
        <translation>为 histology、pdff、reader 或 reader-after-model</translation>
    </message>
    <message>
        <source>the name of a file in the model&apos;s folder</source>
        <translation>为模型文件夹中某个文件的名称</translation>
    </message>
    <message>
        <source>one network or more</source>
        <translation>包含至少一个网络</translation>
    </message>
    <message>
        <source>the same for every member</source>
        <translation>对所有成员模型都相同</translation>
    </message>
    <message>
        <source>three rising scores</source>
        <translation>为三个递增的评分</translation>
    </message>
    <message>
        <source>of pixels, for an anatomy model</source>
        <translation>逐像素的（用于解剖模型）</translation>
    </message>
    <message>
        <source>one threshold</source>
        <translation>为一个阈值</translation>
    </message>
    <message>
        <source>above 0</source>
        <translation>大于 0</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>大于或等于 0</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>为对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>为列表</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>为 true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>为整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>为数值</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>left or right</source>
        <translation>left 或 right</translation>
    </message>
    <message>
        <source>a to f, LLL, RLL, LKC or SC</source>
        <translation>为 a 至 f、LLL、RLL、LKC 或 SC</translation>
    </message>
    <message>
        <source>a number of pixels</source>
        <translation>为像素数</translation>
    </message>
    <message>
        <source>an organ, then x and y of three corners or more</source>
        <translation>器官名称，其后为至少三个顶点的 x 和 y</translation>
    </message>
    <message>
        <source>from 0 to 100</source>
        <translation>在 0 至 100 之间</translation>
    </message>
    <message>
        <source>within one grade of what its fat_percent gives</source>
        <translation>与其 fat_percent 对应的分级相差不超过一级</translation>
    </message>
    <message>
        <source>the path of an image</source>
        <translation>为图像的路径</translation>
    </message>
    <message>
        <source>a frame number, counted from 0</source>
        <translation>为从 0 起计的帧号</translation>
    </message>
    <message>
        <source>given, since folds are split by patient</source>
        <translation>填写，因为各折按患者划分</translation>
    </message>
    <message>
        <source>histology, unless there is a grade</source>
        <translation>histology（除非已给出分级）</translation>
    </message>
    <message>
        <source>a to f</source>
        <translation>为 a 至 f</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>为 yes 或 no</translation>
    </message>
    <message>
        <source>0 to 3, or none, mild, moderate or severe</source>
        <translation>0 至 3，或 none、mild、moderate、severe</translation>
    </message>
    <message>
        <source>given, since folds are split by it</source>
        <translation>填写，因为各折按此列划分</translation>
    </message>
    <message>
        <source>written as KEY=VALUE</source>
        <translation>写成 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>a key of the recipe</source>
        <translation>为训练方案中的键</translation>
    </message>
    <message>
        <source>false for a task with boxes</source>
        <translation>false（用于需要框选的任务）</translation>
    </message>
    <message>
        <source>one network, with tuning alone, for outlines</source>
        <translation>单个网络，且只做微调（用于轮廓）</translation>
    </message>
    <message>
        <source>folds or all, for several backbones</source>
        <translation>为 folds 或 all（使用多个骨干网络时）</translation>
    </message>
    <message>
        <source>false, unless the recipe only probes a bundled model</source>
        <translation>为 false，除非训练方案仅在内置模型上拟合输出头</translation>
    </message>
    <message>
        <source>above 0 and at most 1</source>
        <translation>大于 0 且不超过 1</translation>
    </message>
    <message>
        <source>2 or more, to fit a threshold</source>
        <translation>不小于 2，才能拟合阈值</translation>
    </message>
    <message>
        <source>a probability, unless --threshold is given</source>
        <translation>为概率，除非指定了 --threshold</translation>
    </message>
    <message>
        <source>three rising percentages</source>
        <translation>为三个递增的百分数</translation>
    </message>
    <message>
        <source>histology, unless there is a grade or --fat-cutoffs is given</source>
        <translation>为 histology，除非已有分级或指定了 --fat-cutoffs</translation>
    </message>
    <message>
        <source>given, since this patient has several studies on one scanner</source>
        <translation>填写，因为该患者在同一台超声仪上有多次检查</translation>
    </message>
    <message>
        <source>a column with at most 30 different values</source>
        <translation>为不同取值不超过 30 个的列</translation>
    </message>
    <message>
        <source>a number in at least one row</source>
        <translation>至少有一行为数值</translation>
    </message>
    <message>
        <source>a computer&apos;s name or IPv4 address, without a port</source>
        <translation>为计算机名或 IPv4 地址，不含端口</translation>
    </message>
    <message>
        <source>from 1 to 65535</source>
        <translation>在 1 至 65535 之间</translation>
    </message>
    <message>
        <source>called AE title</source>
        <translation>被叫 AE 标题</translation>
    </message>
    <message>
        <source>calling AE title</source>
        <translation>主叫 AE 标题</translation>
    </message>
    <message>
        <source>C-MOVE port</source>
        <translation>C-MOVE 端口</translation>
    </message>
    <message>
        <source>from 1 to 3600 seconds</source>
        <translation>在 1 至 3600 秒之间</translation>
    </message>
    <message>
        <source>given together with its key</source>
        <translation>与其私钥一并提供</translation>
    </message>
    <message>
        <source>on, for a certificate to be used</source>
        <translation>开启，才能使用证书</translation>
    </message>
    <message>
        <source>the name of a saved archive, unless --host, --port and --called-ae are given</source>
        <translation>为已保存的存档服务器名称，除非指定了 --host、--port 和 --called-ae</translation>
    </message>
    <message>
        <source>it does not speak TLS on this port, or wants a certificate of ours that it trusts</source>
        <translation>对方在此端口上不支持 TLS，或要求本机提供其信任的证书</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>为文件夹</translation>
    </message>
    <message>
        <source>it has no SOP class or instance UID</source>
        <translation>缺少 SOP 类 UID 或实例 UID</translation>
    </message>
    <message>
        <source>at most 64 characters, without a backslash</source>
        <translation>不超过 64 个字符，且不含反斜杠</translation>
    </message>
    <message>
        <source>a date such as 2024-03-31</source>
        <translation>为形如 2024-03-31 的日期</translation>
    </message>
    <message>
        <source>no later than the last date</source>
        <translation>不晚于结束日期</translation>
    </message>
    <message>
        <source>given, for C-MOVE over TLS</source>
        <translation>提供，才能通过 TLS 使用 C-MOVE</translation>
    </message>
    <message>
        <source>study UID</source>
        <translation>检查 UID</translation>
    </message>
    <message>
        <source>digits and dots, at most 64</source>
        <translation>由数字和点组成，且不超过 64 个字符</translation>
    </message>
    <message>
        <source>TLS could not be set up</source>
        <translation>无法建立 TLS</translation>
    </message>
    <message>
        <source>that of the certificate</source>
        <translation>与证书匹配</translation>
    </message>
    <message>
        <source>gallbladder, for an experiment</source>
        <translation>为 gallbladder，才能进行实验</translation>
    </message>
    <message>
        <source>such as 5-fold, 5-all or single</source>
        <translation>形如 5-fold、5-all 或 single</translation>
    </message>
    <message>
        <source>two or more, for --mixed</source>
        <translation>有两个或以上，才能使用 --mixed</translation>
    </message>
    <message>
        <source>a column with two values or more</source>
        <translation>为至少有两个取值的列</translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation>无法读取其文件列表</translation>
    </message>
    <message>
        <source>it is larger than the archive says</source>
        <translation>实际大小超过压缩包所记录的大小</translation>
    </message>
    <message>
        <source>its palette cannot be read</source>
        <translation>无法读取其调色板</translation>
    </message>
    <message>
        <source>a frame does not match its header</source>
        <translation>某一帧与其头信息不符</translation>
    </message>
    <message>
        <source>signed samples</source>
        <translation>像素值带符号</translation>
    </message>
    <message>
        <source>a frame cannot be decoded</source>
        <translation>某一帧无法解码</translation>
    </message>
    <message>
        <source>its picture cannot be decoded</source>
        <translation>其图像无法解码</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>没有像素数据</translation>
    </message>
    <message>
        <source>its database is empty</source>
        <translation>其数据库为空</translation>
    </message>
    <message>
        <source>from 1 to 256</source>
        <translation>在 1 至 256 之间</translation>
    </message>
    <message>
        <source>from 1 to the number of stages, and 1 for VGG</source>
        <translation>在 1 至网络阶段数之间，VGG 则为 1</translation>
    </message>
    <message>
        <source>two stages or more, for outlines</source>
        <translation>两个或更多阶段（用于轮廓）</translation>
    </message>
    <message>
        <source>from 1 to 64</source>
        <translation>在 1 至 64 之间</translation>
    </message>
    <message>
        <source>from 32 to 1024</source>
        <translation>在 32 至 1024 之间</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>在 0 至 1 之间</translation>
    </message>
    <message>
        <source>from 0 to 0.25</source>
        <translation>在 0 至 0.25 之间</translation>
    </message>
    <message>
        <source>from 16 to 1024</source>
        <translation>在 16 至 1024 之间</translation>
    </message>
    <message>
        <source>The intraclass correlation</source>
        <translation>组内相关系数</translation>
    </message>
    <message>
        <source>The model&apos;s domain</source>
        <translation>模型的适用域</translation>
    </message>
    <message>
        <source>The AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>A mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>A variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>A quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation>Spearman 相关系数</translation>
    </message>
    <message>
        <source>written with a decimal point and no thousands separator</source>
        <translation>用点号作小数点，且不含千位分隔符</translation>
    </message>
    <message>
        <source>written with a decimal comma like the others</source>
        <translation>与其他值一样用逗号作小数点</translation>
    </message>
    <message>
        <source>yes or no, or 1 or 0</source>
        <translation>为 yes 或 no，或者 1 或 0</translation>
    </message>
    <message>
        <source>none for a head of classes</source>
        <translation>为 none（使用分类输出头时）</translation>
    </message>
    <message>
        <source>given a probe, tuning or both</source>
        <translation>包含 probe、tuning 或两者</translation>
    </message>
    <message>
        <source>one or more numbers above 0</source>
        <translation>为一个或多个大于 0 的数值</translation>
    </message>
    <message>
        <source>one that no other archive has</source>
        <translation>不与其他存档服务器重复</translation>
    </message>
    <message>
        <source>the video could not be encoded, or the disk is full</source>
        <translation>视频无法编码，或磁盘已满</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>重复性</translation>
    </message>
    <message>
        <source>it has no struct data with id, fat and images</source>
        <translation>其中没有包含 id、fat 和 images 的结构体 data</translation>
    </message>
    <message>
        <source>its rows are not an image&apos;s name and 0 or 1</source>
        <translation>其各行不是“图像名称，0 或 1”的形式</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>轻度</translation>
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
        <translation>至少在一行中给出</translation>
    </message>
    <message>
        <source>a sequence in its header is not closed as it should be</source>
        <translation>其文件头中的一个序列未正确结束</translation>
    </message>
    <message>
        <source>its frames cannot be found</source>
        <translation>找不到其中的帧</translation>
    </message>
    <message>
        <source>an unknown video codec</source>
        <translation>未知的视频编码</translation>
    </message>
    <message>
        <source>its main picture is of an unknown kind</source>
        <translation>其主图片的类型未知</translation>
    </message>
    <message>
        <source>part of its picture is missing</source>
        <translation>其图片缺少一部分</translation>
    </message>
    <message>
        <source>its frames change shape</source>
        <translation>其各帧的尺寸不一致</translation>
    </message>
    <message>
        <source>it needs lists of images, annotations and categories</source>
        <translation>需要 images、annotations 和 categories 三个列表</translation>
    </message>
    <message>
        <source>two images have one id</source>
        <translation>两张图像的 id 相同</translation>
    </message>
    <message>
        <source>an annotation names an image or a category that is not listed</source>
        <translation>某个标注引用了未列出的图像或类别</translation>
    </message>
    <message>
        <source>it has masks or boxes, and not polygons</source>
        <translation>其中是掩膜或矩形框，而不是多边形</translation>
    </message>
    <message>
        <source>a polygon needs x and y of three corners or more</source>
        <translation>多边形至少需要三个顶点的 x 和 y</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Qualifying</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>分级</translation>
    </message>
    <message>
        <source>Gallbladder box</source>
        <translation>胆囊框</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Is this a plain view of the liver that could be graded?</source>
        <translation>这是可用于分级的常规肝脏切面吗？</translation>
    </message>
    <message>
        <source>Where was the probe?</source>
        <translation>探头位于何处？</translation>
    </message>
    <message>
        <source>How fatty is this study&apos;s liver?</source>
        <translation>本次检查的肝脏脂肪变性程度如何？</translation>
    </message>
    <message>
        <source>Drag a box round the gallbladder.</source>
        <translation>拖动鼠标框选胆囊。</translation>
    </message>
    <message>
        <source>Does this infant have biliary atresia?</source>
        <translation>该婴儿是否患有胆道闭锁？</translation>
    </message>
    <message>
        <source>No: another organ</source>
        <translation>否：其他器官</translation>
    </message>
    <message>
        <source>No: poor image</source>
        <translation>否：图像质量差</translation>
    </message>
    <message>
        <source>No: Doppler or M-mode</source>
        <translation>否：多普勒或 M 型</translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>以上均不是</translation>
    </message>
    <message>
        <source>The gallbladder is not seen</source>
        <translation>胆囊未显示</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation>已框选</translation>
    </message>
</context>
<context>
    <name>CircumstancesPane</name>
    <message>
        <source>change circumstances</source>
        <translation>更改检查情况</translation>
    </message>
    <message>
        <source>The gallbladder was not seen</source>
        <translation>胆囊未显示</translation>
    </message>
    <message>
        <source>The infant had not fasted</source>
        <translation>婴儿未禁食</translation>
    </message>
</context>
<context>
    <name>DiagnosisPane</name>
    <message>
        <source>Final diagnosis</source>
        <translation>最终诊断</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>change reference</source>
        <translation>更改参考标准</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Model card</source>
        <translation>模型说明卡</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom about the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Pan, or use the chosen tool</source>
        <translation>平移，或使用所选工具</translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>亮度和对比度</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation>重置视图</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Sonograde %1</source>
        <translation>Sonograde %1</translation>
    </message>
    <message>
        <source>Grades fatty liver from B-mode ultrasound, after Li et al., World Journal of Gastroenterology, 2022, and helps assess jaundiced infants for biliary atresia, after Zhou et al., Nature Communications, 2021.</source>
        <translation>根据 B 型超声图像对脂肪肝进行分级（参照 Li et al., World Journal of Gastroenterology, 2022），并辅助评估黄疸婴儿是否患有胆道闭锁（参照 Zhou et al., Nature Communications, 2021）。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, LibTorch, OpenCV, DCMTK, VTK, QCustomPlot and Eigen.</source>
        <translation>本软件是依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件，不提供任何担保。使用 Qt、LibTorch、OpenCV、DCMTK、VTK、QCustomPlot 和 Eigen 构建。</translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation>关于 Sonograde</translation>
    </message>
</context>
<context>
    <name>FatTestsPane</name>
    <message>
        <source>Biopsy fat, %</source>
        <translation>活检脂肪含量（%）</translation>
    </message>
    <message>
        <source>Biopsy grade</source>
        <translation>活检分级</translation>
    </message>
    <message>
        <source>MRI fat fraction, %</source>
        <translation>MRI 脂肪分数（%）</translation>
    </message>
    <message>
        <source>CAP, dB/m</source>
        <translation>CAP（dB/m）</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>change reference</source>
        <translation>更改参考标准</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not stored: it must be a number from %2 to %3.</source>
        <translation>“%1”未保存：必须为 %2 至 %3 之间的数值。</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Concordance</source>
        <translation>一致性指标</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>These have no intervals or tests, since some patients have several pairs.</source>
        <translation>由于部分患者有多对数据，这些指标不提供置信区间和检验。</translation>
    </message>
    <message>
        <source>ICC, absolute agreement</source>
        <translation>ICC（绝对一致性）</translation>
    </message>
    <message>
        <source>ICC, consistency</source>
        <translation>ICC（相对一致性）</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation>Spearman 相关系数</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kappa, linear weights</source>
        <translation>Kappa（线性加权）</translation>
    </message>
    <message>
        <source>Kappa, quadratic weights</source>
        <translation>Kappa（二次加权）</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test</source>
        <translation>McNemar 精确检验</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏倚</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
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
        <translation>最低值（回归）</translation>
    </message>
    <message>
        <source>Highest, regressed</source>
        <translation>最高值（回归）</translation>
    </message>
    <message>
        <source>Bias is the mean difference, and the limits of agreement, bias ± 1.96 SD, are where 95% of differences lie; they are not a confidence interval (Bland and Altman 1999). Figures in brackets are 95% confidence intervals, by Student&apos;s t, with variances from resampling patients where one gives several pairs. For regression-based limits, the difference and then the absolute residual were regressed on the mean by polynomials of degree %1, and the latter scaled by 1.96·√(π/2). Their extremes over the observed range have intervals from %2 resamples of patients: the extremes of a simultaneous inner band and a pointwise outer one. An extreme is biased outwards, so the constant limits stand beside it.</source>
        <translation>偏倚为差值的均值；一致性界限（偏倚 ± 1.96 倍标准差）是 95% 的差值所在的范围，并非置信区间（Bland and Altman 1999）。括号内为按 Student t 分布计算的 95% 置信区间；同一患者有多对数据时，方差通过对患者重抽样得到。计算基于回归的界限时，先后将差值和残差绝对值对均值作 %1 次多项式回归，并将后者乘以 1.96·√(π/2)。其在观测范围内的极值附有区间，由对患者的 %2 次重抽样得到：内侧取同时置信带的极值，外侧取逐点置信带的极值。极值存在向外的偏倚，故同时列出恒定界限。</translation>
    </message>
    <message>
        <source>Agreement of %1 with %2</source>
        <translation>%1 与 %2 的一致性</translation>
    </message>
    <message>
        <source>The regression of the limits</source>
        <translation>一致性界限的回归</translation>
    </message>
    <message>
        <source>Bland–Altman analysis of %1</source>
        <translation>%1 的 Bland–Altman 分析</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>Mean of %1 and %2</source>
        <translation>%1 与 %2 的均值</translation>
    </message>
    <message>
        <source>Constant limits</source>
        <translation>恒定界限</translation>
    </message>
    <message>
        <source>Regression-based limits</source>
        <translation>基于回归的界限</translation>
    </message>
    <message>
        <source>The bias of %1 is %2, and 95% of differences lie between %3 and %4.</source>
        <translation>%1 的偏倚为 %2，95% 的差值位于 %3 至 %4 之间。</translation>
    </message>
    <message>
        <source>ICCs are two-way, for single measurements (McGraw and Wong). Spearman&apos;s interval is Bonett and Wright&apos;s, and kappa&apos;s is Fleiss, Cohen and Everitt&apos;s.</source>
        <translation>ICC 采用双向模型、单次测量（McGraw and Wong）。Spearman 相关系数的区间采用 Bonett 和 Wright 的方法，Kappa 的区间采用 Fleiss、Cohen 和 Everitt 的方法。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Maps that a reader found on the gallbladder</source>
        <translation>阅片者判定位于胆囊上的关注区域图</translation>
    </message>
    <message>
        <source>The model was</source>
        <translation>模型判断</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>On it</source>
        <translation>位于胆囊</translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation>胆道闭锁</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Maps whose peak lay in the reader&apos;s box</source>
        <translation>峰值位于阅片者所画框内的关注区域图</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>框内</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>随机期望</translation>
    </message>
    <message>
        <source>The crop is barely larger than the box, so only the excess over chance means anything.</source>
        <translation>裁剪范围仅略大于框，因此只有超出随机期望的部分才有意义。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>关注区域</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Images: %1, of %2 infants, %3 of whom have biliary atresia.</source>
        <translation>图像 %1 幅，来自 %2 例婴儿，其中 %3 例患有胆道闭锁。</translation>
    </message>
    <message>
        <source>Out of fold, by single networks</source>
        <translation>折外结果（单个网络）</translation>
    </message>
    <message>
        <source>Reserved patients, by the whole model</source>
        <translation>预留患者（完整模型）</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>A reader&apos;s AUC is the mean of their sensitivity and specificity, and they are compared with the model on the cases that they read.</source>
        <translation>阅片者的 AUC 为其敏感度与特异度的均值，并在其判读过的病例上与模型比较。</translation>
    </message>
    <message>
        <source>A reader with the model is positive if either is. Sensitivities and specificities are compared by McNemar&apos;s exact test, and agreement is Cohen&apos;s kappa, both on patients&apos; votes.</source>
        <translation>阅片者联合模型时，任一方为阳性即判为阳性。敏感度和特异度的比较采用 McNemar 精确检验，一致性采用 Cohen Kappa，均基于患者的投票结果。</translation>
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
        <translation>判读方</translation>
    </message>
    <message>
        <source>P compares an AUC with that of the first row for the same cases.</source>
        <translation>P 值为相同病例上该 AUC 与第一行 AUC 比较的结果。</translation>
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
        <translation>预留患者</translation>
    </message>
    <message>
        <source>Out of fold</source>
        <translation>折外</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确性</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层面</translation>
    </message>
    <message>
        <source>%1: AUC %2, sensitivity %3, specificity %4.</source>
        <translation>%1：AUC %2，敏感度 %3，特异度 %4。</translation>
    </message>
    <message>
        <source>Graded patients (%1)</source>
        <translation>已分级患者（%1）</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1 分组</translation>
    </message>
    <message>
        <source>Agreement on patients</source>
        <translation>患者层面的一致性</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一项</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二项</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>Patients that only one got right</source>
        <translation>仅一方判断正确的患者</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Only the model</source>
        <translation>仅模型正确</translation>
    </message>
    <message>
        <source>Only the reader</source>
        <translation>仅阅片者正确</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Accuracy for biliary atresia</source>
        <translation>诊断胆道闭锁的准确性</translation>
    </message>
    <message>
        <source>The model and readers, for biliary atresia</source>
        <translation>模型与阅片者对胆道闭锁的诊断比较</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Patient, vote</source>
        <translation>患者（投票）</translation>
    </message>
    <message>
        <source>Patient, one image</source>
        <translation>患者（单幅图像）</translation>
    </message>
    <message>
        <source>An image is called biliary atresia at a score of %1 or more, and the frames of one clip are averaged into one image. A patient&apos;s vote is the majority of their images, a tie counting as disease (Zhou et al. 2021), and their score for the ROC curve is the mean.</source>
        <translation>图像评分达到或超过 %1 即判为胆道闭锁，同一段动态图像的各帧取平均后计为一幅图像。患者的投票结果取其图像的多数，平票按患病计（Zhou et al. 2021）；用于 ROC 曲线的患者评分取均值。</translation>
    </message>
    <message>
        <source>A patient&apos;s one image is the one marked as selected, or else the first.</source>
        <translation>患者的单幅图像取标记为选中的那一幅，若无则取第一幅。</translation>
    </message>
    <message>
        <source>No image is marked as selected, so a patient&apos;s one image is the first in the table.</source>
        <translation>没有图像标记为选中，因此患者的单幅图像取表中的第一幅。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>轻度</translation>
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
        <translation>肝脏评分的准确性</translation>
    </message>
    <message>
        <source>Studies: %1, of %2 patients. By the reference: %3.</source>
        <translation>检查 %1 次，来自 %2 例患者。按参考标准：%3。</translation>
    </message>
    <message>
        <source>The table&apos;s scores are out of fold: each comes from a model that was trained without that patient.</source>
        <translation>表中的评分为折外评分：每个评分都来自未用该患者训练的模型。</translation>
    </message>
    <message>
        <source>The complete setting, with all four view groups,</source>
        <translation>完整模式（四个切面组齐全）</translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images, with the frames of one loop averaged first, and All View Groups is the mean of a study&apos;s groups (Li et al. 2022). In the individual setting, each group is evaluated on the studies that have %1 images of it, and All View Groups on every study. The complete setting keeps only studies that have %1 images of all four. Thresholds maximise Youden&apos;s index on these same studies, so the figures at them are optimistic.</source>
        <translation>切面组的评分为其各图像评分的均值，同一段动态图像的各帧先取平均；“全部切面组”为一次检查中各切面组的均值（Li et al. 2022）。在单组模式下，每个切面组在具有 %1 幅该组图像的检查中评估，“全部切面组”则在所有检查中评估。完整模式仅保留四个切面组均有 %1 幅图像的检查。阈值是在同一批检查上使约登指数最大而得到的，因此相应的结果偏于乐观。</translation>
    </message>
    <message>
        <source>Fat ≥ %1%</source>
        <translation>脂肪含量 ≥ %1%</translation>
    </message>
    <message>
        <source>View group</source>
        <translation>切面组</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断目标</translation>
    </message>
    <message>
        <source>Individual setting</source>
        <translation>单组模式</translation>
    </message>
    <message>
        <source>Complete setting</source>
        <translation>完整模式</translation>
    </message>
    <message>
        <source>Accuracy by view group</source>
        <translation>各切面组的准确性</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Dots: best thresholds for these studies</source>
        <translation>圆点：这些检查的最佳阈值</translation>
    </message>
    <message>
        <source>The AUC of %1 for %2</source>
        <translation>%1 诊断“%2”的 AUC</translation>
    </message>
    <message>
        <source>%1: AUC %2.</source>
        <translation>%1：AUC %2。</translation>
    </message>
    <message>
        <source>Correlation with fat</source>
        <translation>与脂肪含量的相关性</translation>
    </message>
    <message>
        <source>Correlation with the grade</source>
        <translation>与分级的相关性</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation with the reference: %1.</source>
        <translation>与参考标准的 Spearman 相关系数：%1。</translation>
    </message>
    <message>
        <source>Fat (%)</source>
        <translation>脂肪含量（%）</translation>
    </message>
    <message>
        <source>Reference grade</source>
        <translation>参考分级</translation>
    </message>
    <message>
        <source>Score against the reference</source>
        <translation>评分与参考标准对照</translation>
    </message>
    <message>
        <source>Studies that the model graded: %1 (%2).</source>
        <translation>模型给出分级的检查：%1 次（%2）。</translation>
    </message>
    <message>
        <source>All View Groups, at the model&apos;s own cut-offs</source>
        <translation>全部切面组（采用模型自身的截断值）</translation>
    </message>
    <message>
        <source>The AUC of graded studies for %1</source>
        <translation>已分级检查中诊断“%1”的 AUC</translation>
    </message>
    <message>
        <source>Graded studies: %1 of %2 (%3)</source>
        <translation>已分级检查：%1/%2（%3）</translation>
    </message>
    <message>
        <source>The model&apos;s grade, against the reference</source>
        <translation>模型分级与参考标准对照</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考标准</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未分级</translation>
    </message>
    <message>
        <source>In each patient&apos;s first graded study, the grade is exact for %1.</source>
        <translation>在每例患者首次获得分级的检查中，分级完全一致者占 %1。</translation>
    </message>
    <message>
        <source>Kappa with quadratic weights is %1.</source>
        <translation>二次加权 Kappa 为 %1。</translation>
    </message>
    <message>
        <source>Against FibroScan CAP</source>
        <translation>与 FibroScan CAP 比较</translation>
    </message>
    <message>
        <source>On the studies that have a CAP</source>
        <translation>在有 CAP 值的检查中</translation>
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
        <translation>有 CAP 值时 %1 诊断“%2”的 AUC</translation>
    </message>
    <message>
        <source>CAP</source>
        <translation>CAP</translation>
    </message>
    <message>
        <source>Mild, moderate and severe steatosis start at %1%, %2% and %3% fat.</source>
        <translation>轻、中、重度脂肪变性分别从脂肪含量 %1%、%2% 和 %3% 起算。</translation>
    </message>
    <message>
        <source>The reference is the grade given in the table.</source>
        <translation>参考标准为表中给出的分级。</translation>
    </message>
    <message>
        <source>The table names no reference, so its fat was taken as histological.</source>
        <translation>表中未注明参考标准，因此将其脂肪含量视为组织学结果。</translation>
    </message>
    <message>
        <source>a study of %1 qualifying images</source>
        <translation>含 %1 幅合格图像的检查</translation>
    </message>
    <message>
        <source>This evaluation</source>
        <translation>本次评估</translation>
    </message>
    <message>
        <source>All View Groups</source>
        <translation>全部切面组</translation>
    </message>
    <message>
        <source>The repeatability coefficient for means of k images is 1.96·√(2/k)·s, where s is the standard deviation of a view group&apos;s image scores within a study, corrected for small samples (c4). Frames of one loop count as one image, and one study of each patient was drawn at random. For All View Groups, s is that of the mean of one image from each of the study&apos;s groups. As in Li et al. 2022, s was regressed on the mean score by a cubic, whose maximum over the observed range is reported. Figures in brackets are 95% intervals from %1 resamples of patients: percentile intervals for the pooled coefficient, and for the maximum, the highest points of a simultaneous lower band and a pointwise upper one. A maximum is biased upwards, so the pooled coefficient stands beside it.</source>
        <translation>k 幅图像均值的重复性系数为 1.96·√(2/k)·s，其中 s 为一次检查中某切面组各图像评分的标准差，并经小样本校正（c4）。同一段动态图像的各帧计为一幅图像，每例患者随机抽取一次检查。对于“全部切面组”，s 为从该次检查的每个切面组各取一幅图像所得均值的标准差。参照 Li et al. 2022，将 s 对平均评分作三次多项式回归，并报告其在观测范围内的最大值。括号内为对患者 %1 次重抽样得到的 95% 区间：合并系数用百分位数区间；最大值用同时置信带下界与逐点置信带上界各自的最高点。最大值存在向上的偏倚，故同时列出合并系数。</translation>
    </message>
    <message>
        <source>1 image</source>
        <translation>1 幅图像</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 幅图像</translation>
    </message>
    <message>
        <source>Agreement between scanners</source>
        <translation>超声仪间的一致性</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>全部配对</translation>
    </message>
    <message>
        <source>Comparing two scanners, each with %1 images of a view group on one day,</source>
        <translation>比较两台超声仪（同一天各有某切面组的 %1 幅图像）</translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images. Studies of one patient on two scanners were paired, on the same date where dates are given, for the groups of which both have at least %1 images. Differences are of the scanners in alphabetical order. Agreement is the share of differences within the group&apos;s maximum repeatability coefficient (RC) for three images, from these same studies; with under ten patients, the pooled one.</source>
        <translation>切面组的评分为其各图像评分的均值。将同一患者在两台超声仪上的检查配对（有日期时须为同一天），仅纳入两次检查均至少有 %1 幅图像的切面组。差值按超声仪名称的字母顺序相减。一致性为差值不超过该切面组三幅图像最大重复性系数（RC）的比例，该系数由同一批检查得出；患者不足十例时采用合并系数。</translation>
    </message>
    <message>
        <source>Bias and limits of agreement</source>
        <translation>偏倚与一致性界限</translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation>超声仪</translation>
    </message>
    <message>
        <source>RC</source>
        <translation>RC</translation>
    </message>
    <message>
        <source>The repeatability of %1</source>
        <translation>%1 的重复性</translation>
    </message>
    <message>
        <source>Mean score of the two scanners</source>
        <translation>两台超声仪的平均评分</translation>
    </message>
    <message>
        <source>Difference in score</source>
        <translation>评分差值</translation>
    </message>
    <message>
        <source>%1, All View Groups: bias %2, limits of agreement %3 to %4.</source>
        <translation>%1，全部切面组：偏倚 %2，一致性界限 %3 至 %4。</translation>
    </message>
    <message>
        <source>By pair of scanners</source>
        <translation>按超声仪配对</translation>
    </message>
    <message>
        <source>Repeatability of the liver score</source>
        <translation>肝脏评分的重复性</translation>
    </message>
    <message>
        <source>Repeatability, which takes separate acquisitions of one view group and not frames of one loop,</source>
        <translation>重复性分析（须为同一切面组的多次独立采集，而非同一段动态图像的各帧）</translation>
    </message>
    <message>
        <source>Maximum repeatability coefficient</source>
        <translation>最大重复性系数</translation>
    </message>
    <message>
        <source>Pooled repeatability coefficient</source>
        <translation>合并重复性系数</translation>
    </message>
    <message>
        <source>The maximum coefficient of %1</source>
        <translation>%1 的最大系数</translation>
    </message>
    <message>
        <source>With three images of each view group, 95% of repeated All View Groups scores differ by less than %1.</source>
        <translation>每个切面组取三幅图像时，重复测得的“全部切面组”评分有 95% 相差小于 %1。</translation>
    </message>
    <message>
        <source>At the least repeatable score, that figure is %1.</source>
        <translation>在重复性最差的评分处，该值为 %1。</translation>
    </message>
    <message>
        <source>ROC analysis</source>
        <translation>ROC 分析</translation>
    </message>
    <message>
        <source>A higher score always means positive, and a case is called positive at or above a threshold.</source>
        <translation>评分越高一律越倾向于阳性，达到或超过阈值的病例判为阳性。</translation>
    </message>
    <message>
        <source>Scores were first averaged by %1.</source>
        <translation>评分已先按 %1 取平均。</translation>
    </message>
    <message>
        <source>Two scores are compared on the cases that have both. Operating points other than a given threshold were chosen on these same cases, so their figures are optimistic.</source>
        <translation>两种评分在两者兼有的病例上比较。除指定阈值外，其他工作点均在同一批病例上选定，因此其结果偏于乐观。</translation>
    </message>
    <message>
        <source>Youden</source>
        <translation>约登指数</translation>
    </message>
    <message>
        <source>Sensitivity ≥ %1%</source>
        <translation>敏感度 ≥ %1%</translation>
    </message>
    <message>
        <source>Specificity ≥ %1%</source>
        <translation>特异度 ≥ %1%</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Areas under the curve</source>
        <translation>曲线下面积</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Operating points</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The AUC of %1</source>
        <translation>%1 的 AUC</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC 曲线</translation>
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
        <translation>%1 与 %2 的比较</translation>
    </message>
    <message>
        <source>Comparisons, on the same cases</source>
        <translation>相同病例上的比较</translation>
    </message>
    <message>
        <source>Comparisons between subgroups</source>
        <translation>亚组间比较</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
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
        <translation>括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Those of AUCs are percentile intervals, and comparisons are z tests, from %1 resamples of patients, stratified by class.</source>
        <translation>AUC 的区间为百分位数区间，比较采用 z 检验，均基于按类别分层对患者进行的 %1 次重抽样。</translation>
    </message>
    <message>
        <source>Those of AUCs are exact binomial.</source>
        <translation>AUC 的区间采用精确二项法。</translation>
    </message>
    <message>
        <source>Those of AUCs are DeLong&apos;s.</source>
        <translation>AUC 的区间采用 DeLong 法。</translation>
    </message>
    <message>
        <source>AUCs are compared by DeLong&apos;s two-sided test.</source>
        <translation>AUC 的比较采用 DeLong 双侧检验。</translation>
    </message>
    <message>
        <source>Proportions have Clopper–Pearson intervals.</source>
        <translation>比例的区间采用 Clopper–Pearson 法。</translation>
    </message>
    <message>
        <source>Where a patient gives several cases, AUC intervals and tests come from %1 resamples of patients, and proportions are given the effective sample size that those resamples imply (Korn and Graubard).</source>
        <translation>同一患者有多个病例时，AUC 的区间和检验基于对患者的 %1 次重抽样，比例则采用由这些重抽样推得的有效样本量（Korn and Graubard）。</translation>
    </message>
    <message>
        <source>Cases from one patient were treated as independent, which makes the intervals too narrow.</source>
        <translation>同一患者的多个病例被视为相互独立，这会使区间过窄。</translation>
    </message>
    <message>
        <source>Bands on ROC curves are pointwise, from %1 resamples of patients. P values are not adjusted for multiple comparisons.</source>
        <translation>ROC 曲线的置信带为逐点置信带，由对患者的 %1 次重抽样得到。P 值未作多重比较校正。</translation>
    </message>
    <message>
        <source>A case is positive when %1 is at least %2.</source>
        <translation>%1 不低于 %2 的病例为阳性。</translation>
    </message>
    <message>
        <source>A case is positive when %1 is %2, and negative when it is %3.</source>
        <translation>%1 为 %2 的病例为阳性，为 %3 的病例为阴性。</translation>
    </message>
    <message>
        <source>Ensembles and backbones, compared</source>
        <translation>集成方式与骨干网络的比较</translation>
    </message>
    <message>
        <source>A k-fold model averages k networks, each trained without one of k folds of patients; an n-all model averages n networks trained on all of them; a mixed model has one network of each backbone. None saw any of the patients that they were tested on.</source>
        <translation>k-fold 模型取 k 个网络的平均，每个网络训练时各留出 k 折患者中的一折；n-all 模型取 n 个用全部患者训练的网络的平均；混合（mixed）模型中每种骨干网络各有一个。所有模型在训练中均未见过其测试患者。</translation>
    </message>
    <message>
        <source>Images that each model was trained and tested on</source>
        <translation>各模型训练和测试所用的图像</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>测试对象</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Trained under one condition, tested under another</source>
        <translation>在一种条件下训练，在另一种条件下测试</translation>
    </message>
    <message>
        <source>Each value of %1 was tested with a model trained only on patients who have no image under that value.</source>
        <translation>测试 %1 的每个取值时，所用模型仅由在该取值下没有图像的患者训练而成。</translation>
    </message>
    <message>
        <source>Sonograde %1 · %2</source>
        <translation>Sonograde %1 · %2</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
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
        <translation>脂肪征象</translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation>肝肾比值</translation>
    </message>
    <message>
        <source>Your regions</source>
        <translation>您放置的区域</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>IQR %1</source>
        <translation>四分位距 %1</translation>
    </message>
    <message>
        <source>Place the regions</source>
        <translation>放置区域</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Fits a new head on a network that stays as it is. A few hundred images and a CPU will do.</source>
        <translation>保持网络不变，仅拟合新的输出头。几百幅图像和 CPU 即可。</translation>
    </message>
    <message>
        <source>The paper&apos;s own settings, which train the whole network. They want a GPU, and thousands of images.</source>
        <translation>论文原有的设置，训练整个网络。需要 GPU 和数千幅图像。</translation>
    </message>
    <message>
        <source>Liver fat: quick</source>
        <translation>肝脏脂肪：快速</translation>
    </message>
    <message>
        <source>Qualifying filter: quick</source>
        <translation>合格图像筛选器：快速</translation>
    </message>
    <message>
        <source>Viewpoints: quick</source>
        <translation>切面：快速</translation>
    </message>
    <message>
        <source>Biliary atresia: small ensemble</source>
        <translation>胆道闭锁：小型集成模型</translation>
    </message>
    <message>
        <source>Five small networks, trained on thumbnails of the boxes.</source>
        <translation>五个小型网络，用框内图像的缩略图训练。</translation>
    </message>
    <message>
        <source>Liver fat: as Li et al.</source>
        <translation>肝脏脂肪：参照 Li et al.</translation>
    </message>
    <message>
        <source>Qualifying filter: as Li et al.</source>
        <translation>合格图像筛选器：参照 Li et al.</translation>
    </message>
    <message>
        <source>Biliary atresia: as Zhou et al.</source>
        <translation>胆道闭锁：参照 Zhou et al.</translation>
    </message>
    <message>
        <source>Bundled liver model, out of fold</source>
        <translation>内置肝脏模型（折外）</translation>
    </message>
    <message>
        <source>Bundled gallbladder model</source>
        <translation>内置胆囊模型</translation>
    </message>
    <message>
        <source>Bundled filter, on unseen sources</source>
        <translation>内置筛选器（未见过的数据来源）</translation>
    </message>
    <message>
        <source>Demo: two simulated scanners</source>
        <translation>演示：两台模拟超声仪</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>This image has no score, and so no attention map.</source>
        <translation>此图像没有评分，因此没有关注区域图。</translation>
    </message>
    <message>
        <source>The attention map is empty: nothing here stood out to the model.</source>
        <translation>关注区域图为空：模型未在此发现突出之处。</translation>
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
        <translation>%1 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is listed in the DICOMDIR, but is missing. Copy or export the study again.</source>
        <translation>%1 列于 DICOMDIR 中，但文件缺失。请重新复制或导出该检查。</translation>
    </message>
    <message>
        <source>%1 marks its study as incomplete: some files were missing or unreadable when it was exported or retrieved.</source>
        <translation>%1 表明其检查不完整：导出或调取时有文件缺失或无法读取。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full. What was stored before is safe. Free some space, and try again.</source>
        <translation>无法写入 %1：磁盘已满。此前保存的内容不受影响。请释放空间后重试。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to replace it.</source>
        <translation>%1 已存在。请另选名称，或加上 --force 以替换。</translation>
    </message>
    <message>
        <source>%1 is an input of this command, and would be lost. Choose another name for the output.</source>
        <translation>%1 是此命令的输入，将会丢失。请为输出另取名称。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2. Check the connection, or download it elsewhere and give its path.</source>
        <translation>无法下载 %1：%2。请检查网络连接，或在别处下载后指定其路径。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum: it is damaged or has been changed. Get a fresh copy.</source>
        <translation>%1 与其校验和不符：已损坏或被改动。请重新获取。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2</source>
        <translation>%1 不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>There is no setting called %1. The choices there are: %2.</source>
        <translation>没有名为 %1 的设置项。此处可选：%2。</translation>
    </message>
    <message>
        <source>The setting %1 must be %2.</source>
        <translation>设置项 %1 必须%2。</translation>
    </message>
    <message>
        <source>%1 was made by a newer Sonograde. Update Sonograde to open it.</source>
        <translation>%1 由更新版本的 Sonograde 生成。请更新 Sonograde 后再打开。</translation>
    </message>
    <message>
        <source>Stopped before it finished.</source>
        <translation>尚未完成即已停止。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 为空。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is cut short, as happens when a copy is interrupted. Export it again.</source>
        <translation>%1 不完整，复制中断时会出现这种情况。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Export it again.</source>
        <translation>%1 已损坏（%2）。请重新导出。</translation>
    </message>
    <message>
        <source>%1 holds only %2 of the %3 frames that its header counts. Export it again.</source>
        <translation>%1 的文件头记有 %3 帧，实际只有 %2 帧。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is not a DICOM file, a picture, a clip or a ZIP that Sonograde can read. Export it as DICOM, PNG, JPEG or MP4.</source>
        <translation>%1 不是 Sonograde 能读取的 DICOM 文件、图片、视频或 ZIP。请将其导出为 DICOM、PNG、JPEG 或 MP4。</translation>
    </message>
    <message>
        <source>%1 is stored in a way that Sonograde cannot decode (%2). Export it uncompressed.</source>
        <translation>Sonograde 无法解码 %1 的存储格式（%2）。请以非压缩方式导出。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 megapixels a frame. Export it at the scanner&apos;s own size.</source>
        <translation>%1 过大：每帧上限为 %2 百万像素。请按超声仪的原始尺寸导出。</translation>
    </message>
    <message>
        <source>%1 has too many frames: the limit is %2. Export a shorter clip.</source>
        <translation>%1 的帧数过多：上限为 %2。请导出较短的动态图像。</translation>
    </message>
    <message>
        <source>%1 has sequences nested more than %2 deep, which no scanner writes. Export it again.</source>
        <translation>%1 的序列嵌套超过 %2 层，超声仪不会生成这样的文件。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is too large: reading it takes more than %2 MB of memory. Export it again.</source>
        <translation>%1 过大：读取所需内存超过 %2 MB。请重新导出。</translation>
    </message>
    <message>
        <source>%1 has more than %2 data elements, which no scanner writes. Export it again.</source>
        <translation>%1 的数据元素超过 %2 个，超声仪不会生成这样的文件。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is too large: the limits are %2 files, %3 GB in all and %4 GB a file, packed at most %5 to 1. Unpack it and open the folder.</source>
        <translation>%1 过大：上限为 %2 个文件、总计 %3 GB、单个文件 %4 GB，压缩比不超过 %5:1。请解压后打开文件夹。</translation>
    </message>
    <message>
        <source>%1 is an archive inside an archive. Unpack the outer one and open the folder.</source>
        <translation>%1 是压缩包内的压缩包。请解压外层压缩包后打开文件夹。</translation>
    </message>
    <message>
        <source>%1 is protected by a password. Unpack it and open the folder.</source>
        <translation>%1 有密码保护。请解压后打开文件夹。</translation>
    </message>
    <message>
        <source>%1 is damaged: it crashed the decoder. Export it again.</source>
        <translation>%1 已损坏：它导致解码器崩溃。请重新导出。</translation>
    </message>
    <message>
        <source>%1 took more than %2 seconds to read. Copy it to a local disk, or export it again.</source>
        <translation>读取 %1 超过 %2 秒。请将其复制到本地磁盘，或重新导出。</translation>
    </message>
    <message>
        <source>The decoder %1 could not be started. Install Sonograde again.</source>
        <translation>无法启动解码器 %1。请重新安装 Sonograde。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <translation>%1 在打开后已被更改。请重新打开。</translation>
    </message>
    <message>
        <source>%1 has no frame %2: its frames are numbered 0 to %3.</source>
        <translation>%1 没有第 %2 帧：其帧号为 0 至 %3。</translation>
    </message>
    <message>
        <source>%1 holds several files. Name one image or clip.</source>
        <translation>%1 包含多个文件。请指定一幅图像或一段动态图像。</translation>
    </message>
    <message>
        <source>%1 is not ultrasound: its modality is %2.</source>
        <translation>%1 不是超声图像：其成像模态为 %2。</translation>
    </message>
    <message>
        <source>%1 is a report or another document, not an image.</source>
        <translation>%1 是报告或其他文档，不是图像。</translation>
    </message>
    <message>
        <source>%1 is the index of the files beside it.</source>
        <translation>%1 是同目录文件的索引。</translation>
    </message>
    <message>
        <source>%1 is not an image.</source>
        <translation>%1 不是图像。</translation>
    </message>
    <message>
        <source>%1 is a result that Sonograde made, and is never scored.</source>
        <translation>%1 是 Sonograde 生成的结果，一律不予评分。</translation>
    </message>
    <message>
        <source>%1 is the same image as %2, and counts once.</source>
        <translation>%1 与 %2 是同一幅图像，只计一次。</translation>
    </message>
    <message>
        <source>There is no library in %1. Import a study first, or name another folder with --library.</source>
        <translation>%1 中没有检查库。请先导入检查，或用 --library 指定其他文件夹。</translation>
    </message>
    <message>
        <source>%1 holds other files, and no library. Choose a library&apos;s folder, or a new or empty one.</source>
        <translation>%1 中有其他文件，但没有检查库。请选择检查库所在的文件夹，或者新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The library in %1 is damaged (%2). Keep that folder, and open a backup.</source>
        <translation>%1 中的检查库已损坏（%2）。请保留该文件夹，并打开备份。</translation>
    </message>
    <message>
        <source>Another program has kept the library in %1 busy for over %2 seconds. Try again when it has finished.</source>
        <translation>其他程序占用 %1 中的检查库已超过 %2 秒。请待其结束后重试。</translation>
    </message>
    <message>
        <source>The library in %1 is read-only. To change it, back it up to a disk that can be written, and open the backup.</source>
        <translation>%1 中的检查库为只读。如需更改，请将其备份到可写入的磁盘，再打开备份。</translation>
    </message>
    <message>
        <source>The library has no study %1. &quot;sonograde library list&quot; lists them.</source>
        <translation>检查库中没有检查 %1。可用“sonograde library list”列出所有检查。</translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is missing. Import the study again, or open a backup.</source>
        <translation>检查 %1：检查库中 %2 的副本已丢失。请重新导入该检查，或打开备份。</translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is damaged. Import the study again, or open a backup.</source>
        <translation>检查 %1：检查库中 %2 的副本已损坏。请重新导入该检查，或打开备份。</translation>
    </message>
    <message>
        <source>Study %1: %2 was left in place, and has since been moved or changed. Import it again.</source>
        <translation>检查 %1：%2 导入时保留在原位置，此后已被移动或更改。请重新导入。</translation>
    </message>
    <message>
        <source>%1 already holds files. Choose a new or empty folder.</source>
        <translation>%1 中已有文件。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The study was changed by another program meanwhile. Look at it again, then repeat this.</source>
        <translation>该检查在此期间已被其他程序更改。请重新查看后再执行此操作。</translation>
    </message>
    <message>
        <source>Study %1 has no signed report of version %2.</source>
        <translation>检查 %1 没有第 %2 版的已签署报告。</translation>
    </message>
    <message>
        <source>This was not done, since it would leave out your latest changes, which are not saved. %1</source>
        <translation>此操作未执行，因为它会遗漏您尚未保存的最新更改。%1</translation>
    </message>
    <message>
        <source>The job in %1 is using images that are in the bin. Stop it or wait for it, then empty the bin.</source>
        <translation>%1 中的任务正在使用回收站中的图像。请停止该任务或等待其结束，再清空回收站。</translation>
    </message>
    <message>
        <source>%1 was imported by an earlier release, and is not read the same way now. Open the library on a disk that can be written, and wait until its files have been read again.</source>
        <translation>%1 由较早的版本导入，现在的读取方式已有不同。请在可写入的磁盘上打开检查库，并等待其文件重新读取完毕。</translation>
    </message>
    <message>
        <source>A region reaches outside the scan area. Move it onto tissue.</source>
        <translation>有感兴趣区超出扫描区域。请将其移到组织上。</translation>
    </message>
    <message>
        <source>The two regions lie in different beams. Place both in one.</source>
        <translation>两个感兴趣区位于不同的扫描区域。请将二者置于同一扫描区域内。</translation>
    </message>
    <message>
        <source>The regions lie at different depths, so they give no index. Drag one onto the arc.</source>
        <translation>两个区域深度不同，因此无法得出比值。请将其中一个拖到弧线上。</translation>
    </message>
    <message>
        <source>The two regions overlap. Place one in the liver, and one in the cortex of the kidney.</source>
        <translation>两个感兴趣区相互重叠。请将一个置于肝脏，另一个置于肾皮质。</translation>
    </message>
    <message>
        <source>Much of a region is pure black or pure white, so its brightness cannot be measured. Move it, or scan again at another gain.</source>
        <translation>感兴趣区内有较多纯黑或纯白像素，无法测量其亮度。请移动感兴趣区，或调整增益后重新扫查。</translation>
    </message>
    <message>
        <source>Text or calipers cover most of a region. Move it clear of them.</source>
        <translation>文字或测量标记遮住了区域的大部分。请将其移开。</translation>
    </message>
    <message>
        <source>This image cannot be shown without its text: no scan area was found in it, or it is not an ultrasound image.</source>
        <translation>无法去除文字后显示此图像：未在其中找到扫描区域，或它不是超声图像。</translation>
    </message>
    <message>
        <source>This image is marked as showing text over the scan, so it is left out.</source>
        <translation>此图像已标记为扫描区域上有文字，因此已排除。</translation>
    </message>
    <message>
        <source>%1 is left out: its content cannot be cleaned.</source>
        <translation>%1 已排除：无法清除其内容中的身份信息。</translation>
    </message>
    <message>
        <source>%1 is left out: no ultrasound scan area was found in it, so its text cannot be blanked.</source>
        <translation>%1 已排除：未在其中找到超声扫描区域，无法遮盖其文字。</translation>
    </message>
    <message>
        <source>%1 is left out: it is marked as showing text over the scan.</source>
        <translation>%1 已排除：它已标记为扫描区域上有文字。</translation>
    </message>
    <message>
        <source>%1 is held back: there is text over the scan. Look at its contact sheet, then blank the text or keep it.</source>
        <translation>%1 已暂缓导出：扫描区域上有文字。请查看其缩略图总览，然后遮盖或保留这些文字。</translation>
    </message>
    <message>
        <source>%1 is held back: its header says that it shows text, but none was found. Look at its contact sheet, then say that it is checked.</source>
        <translation>%1 已暂缓导出：其文件头声明含有文字，但未找到任何文字。请查看其缩略图总览，然后确认已检查。</translation>
    </message>
    <message>
        <source>%1 holds an export of other images, or one under another key. Images that would be lost: %2. Give the same input as before, choose another folder, or add --force to replace it.</source>
        <translation>%1 中存有其他图像的导出结果，或使用其他密钥的导出结果。将会丢失的图像：%2 幅。请给出与之前相同的输入、另选文件夹，或加上 --force 以替换。</translation>
    </message>
    <message>
        <source>%1 must not lie inside the output folder %2, which is to be shared. Choose another place for one of them.</source>
        <translation>%1 不得位于将要共享的输出文件夹 %2 内。请为其中之一另选位置。</translation>
    </message>
    <message>
        <source>%1 is not a de-identification key. Restore it from a backup: a new key gives every patient a new pseudonym.</source>
        <translation>%1 不是去标识化密钥。请从备份恢复：使用新密钥会使每例患者获得新的假名。</translation>
    </message>
    <message>
        <source>%1 did not come from DICOM, so there is no patient or study to file a result under.</source>
        <translation>%1 并非来自 DICOM，因此没有可供结果归档的患者或检查。</translation>
    </message>
    <message>
        <source>%1 takes one study, and %2 were found. Name one study, or give a folder.</source>
        <translation>%1 只接受一项检查，但找到了 %2 项。请指定一项检查，或给出一个文件夹。</translation>
    </message>
    <message>
        <source>No archive is called %1. Give its host, port and AE title.</source>
        <translation>没有名为 %1 的存档服务器。请提供其主机、端口和 AE 标题。</translation>
    </message>
    <message>
        <source>The archive %1 cannot be reached: %2. Check its host and port, and the network.</source>
        <translation>无法连接存档服务器 %1：%2。请检查其主机、端口及网络。</translation>
    </message>
    <message>
        <source>The archive %1 refused the connection: %2. Ask its administrator to check both AE titles.</source>
        <translation>存档服务器 %1 拒绝连接：%2。请联系其管理员核对双方的 AE 标题。</translation>
    </message>
    <message>
        <source>The archive %1 did not answer within %2 seconds. Try again later.</source>
        <translation>存档服务器 %1 在 %2 秒内未响应。请稍后重试。</translation>
    </message>
    <message>
        <source>The archive %1 broke off the connection. Try again.</source>
        <translation>存档服务器 %1 中断了连接。请重试。</translation>
    </message>
    <message>
        <source>The archive %1 reported a failure: %2.</source>
        <translation>存档服务器 %1 报告操作失败：%2。</translation>
    </message>
    <message>
        <source>The archive %1 took %2, with a warning: %3.</source>
        <translation>存档服务器 %1 已接收 %2，但有警告：%3。</translation>
    </message>
    <message>
        <source>The archive %1 does not offer %2. Ask its administrator to allow it.</source>
        <translation>存档服务器 %1 不提供 %2。请联系其管理员开通。</translation>
    </message>
    <message>
        <source>No secure connection to the archive %1 could be made: %2. Check its certificate.</source>
        <translation>无法与存档服务器 %1 建立安全连接：%2。请检查其证书。</translation>
    </message>
    <message>
        <source>The archive %1 does not offer TLS, so this connection is not encrypted.</source>
        <translation>存档服务器 %1 不提供 TLS，因此本连接未加密。</translation>
    </message>
    <message>
        <source>More than %1 studies match. Only those are listed: narrow the search.</source>
        <translation>匹配的检查超过 %1 次，仅列出这么多：请缩小查询范围。</translation>
    </message>
    <message>
        <source>The archive %1 has no study %2.</source>
        <translation>存档服务器 %1 中没有检查 %2。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 objects of this study arrived. Retrieve it again before relying on a result.</source>
        <translation>此检查的 %2 个对象中仅收到 %1 个。请重新调取后再采信结果。</translation>
    </message>
    <message>
        <source>Objects of other studies, which the archive sent and were refused: %1.</source>
        <translation>存档服务器发来但已被拒收的其他检查的对象：%1 个。</translation>
    </message>
    <message>
        <source>Port %1 cannot be opened to receive images: %2. Choose another, or use C-GET.</source>
        <translation>无法打开端口 %1 以接收图像：%2。请另选端口，或使用 C-GET。</translation>
    </message>
    <message>
        <source>Objects that are still queued for %1, which is no longer the archive called %2: %3. They go to no other archive. To send them, save an archive with that address and the same AE titles. &quot;sonograde pacs queue --archive %1 --clear&quot; gives them up.</source>
        <translation>%1 已不再是名为 %2 的存档服务器，仍在排队发往该处的对象：%3 个。它们不会发往其他存档服务器。如需发送，请保存一个使用该地址和相同 AE 标题的存档服务器。&quot;sonograde pacs queue --archive %1 --clear&quot; 可放弃发送。</translation>
    </message>
    <message>
        <source>Not all of the retrieved study is in the library, so its files are kept in %1. Import that folder, or retrieve the study again.</source>
        <translation>调取的检查未能全部存入检查库，因此其文件保留在 %1。请导入该文件夹，或重新调取该检查。</translation>
    </message>
    <message>
        <source>Objects that are still queued for the archive %1: %2. They go with the next send.</source>
        <translation>仍在排队等待发往存档服务器 %1 的对象：%2 个。它们将随下次发送一并发出。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>%1 不是 UTF-8 文本。请另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>%1, line %2: a quotation mark is never closed.</source>
        <translation>%1 第 %2 行：引号未闭合。</translation>
    </message>
    <message>
        <source>%1 has no column called %2. Add it to the header row.</source>
        <translation>%1 没有名为 %2 的列。请将其加入表头行。</translation>
    </message>
    <message>
        <source>%1 has two columns called %2. Rename one.</source>
        <translation>%1 有两列都名为 %2。请重命名其中一列。</translation>
    </message>
    <message>
        <source>%1, line %2 has more cells than the header. Put quotation marks round any value that contains the separator.</source>
        <translation>%1 第 %2 行的单元格多于表头。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is &quot;%4&quot;, but must be %5.</source>
        <translation>%1 第 %2 行：%3 为“%4”，但必须%5。</translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation>%1 的表头下没有数据行。</translation>
    </message>
    <message>
        <source>%1 is not a workbook that Sonograde can read. Save it as XLSX, without a password, or as CSV.</source>
        <translation>%1 不是 Sonograde 能读取的工作簿。请另存为不带密码的 XLSX，或另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 has the column %2 on several sheets: %3. Save the one you mean as a file of its own.</source>
        <translation>%1 的多个工作表中都有 %2 列：%3。请将所需的工作表另存为单独的文件。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB, once unpacked. Leave out the columns that are not needed.</source>
        <translation>%1 过大：解压后的上限为 %2 MB。请删去不需要的列。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3: %4 has a percent sign in one and could be a fraction in the other. Write them the same way.</source>
        <translation>%1 第 %2 行和第 %3 行：%4 在一行中带百分号，在另一行中可能是小数比例。请统一写法。</translation>
    </message>
    <message>
        <source>%1, line %2 has no grade. Give a grade, or a fat_percent whose reference is histology.</source>
        <translation>%1 第 %2 行没有分级。请提供 grade，或提供 reference 为 histology 的 fat_percent。</translation>
    </message>
    <message>
        <source>%1, line %2 was graded after seeing a model&apos;s answer, so it cannot set cut-offs or measure accuracy. Remove the row.</source>
        <translation>%1 第 %2 行是在看过模型结果后分级的，因此不能用于设定截断值或评估准确性。请删除该行。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two labels. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation>%1 第 %2 行和第 %3 行为同一检查给出了两个标签。请更正其一；若患者检查过两次，请在 study 列中加以区分。</translation>
    </message>
    <message>
        <source>This training needs at least %1 patients, and has %2. Add patients or use fewer folds.</source>
        <translation>本次训练至少需要 %1 例患者，现有 %2 例。请增加患者或减少折数。</translation>
    </message>
    <message>
        <source>Every patient has the same label, so there is nothing to learn. Add patients with other labels.</source>
        <translation>所有患者的标签都相同，无从学习。请加入其他标签的患者。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not exist. Rows whose file is missing: %4. Correct the paths, or add --skip-missing to leave them out.</source>
        <translation>%1 第 %2 行：%3 不存在。文件缺失的行数：%4。请更正路径，或加上 --skip-missing 以排除这些行。</translation>
    </message>
    <message>
        <source>Too few patients are labelled %1 for every fold to have some: there are %2. Add such patients, or use fewer folds.</source>
        <translation>标签为 %1 的患者太少，无法分配到每一折：现有 %2 例。请增加此类患者，或减少折数。</translation>
    </message>
    <message>
        <source>Some folds test no patient labelled %1: there are only %2.</source>
        <translation>部分折的测试集中没有标签为 %1 的患者：此类患者仅有 %2 例。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image under two patients. They are kept in one fold.</source>
        <translation>%1 第 %2 行和第 %3 行将同一幅图像列在两例患者名下。这两例患者将被分在同一折。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image two labels. Correct or remove one.</source>
        <translation>%1 第 %2 行和第 %3 行为同一幅图像给出了两个标签。请更正或删除其一。</translation>
    </message>
    <message>
        <source>%1 has no box_x, box_y, box_width and box_height. Add them, or add --cropped if the images are already cropped to the gallbladder.</source>
        <translation>%1 没有 box_x、box_y、box_width 和 box_height 列。请添加这些列；若图像已裁剪至胆囊，请加上 --cropped。</translation>
    </message>
    <message>
        <source>%1 is not a dual screen, so it has no right-hand panel.</source>
        <translation>%1 不是双幅画面，因此没有右侧画面。</translation>
    </message>
    <message>
        <source>No image has a box, so all were taken as already cropped to the gallbladder.</source>
        <translation>所有图像都没有框，因此均被视为已裁剪至胆囊。</translation>
    </message>
    <message>
        <source>No image has a view, so the model will give scores but never a grade. Give each image its view.</source>
        <translation>所有图像都没有切面，因此模型只能给出评分，不能分级。请为每幅图像指定切面。</translation>
    </message>
    <message>
        <source>The starting model has already learnt from %1 of these images, the first on line %2, so its accuracy on them would mean nothing. Leave out those patients.</source>
        <translation>起始模型已学习过其中 %1 幅图像（第一幅在第 %2 行），因此它在这些图像上的准确度没有意义。请排除这些患者。</translation>
    </message>
    <message>
        <source>These images are unlike those the model was trained on: another scanner, preset or organ. To grade them, calibrate the model on labelled cases from this scanner.</source>
        <translation>这些图像与模型的训练图像不同：超声仪、预设条件或器官不同。如需分级，请用这台超声仪的已标注病例校准模型。</translation>
    </message>
    <message>
        <source>%1, line %2 repeats an image of the training cohort. Test only on other patients.</source>
        <translation>%1 第 %2 行与训练队列中的图像重复。只能用其他患者进行测试。</translation>
    </message>
    <message>
        <source>%1, line %2 has the name of a training patient. Test only on other patients; if this is another, give the test cohort&apos;s names a prefix.</source>
        <translation>%1 第 %2 行与某例训练患者同名。只能用其他患者进行测试；若确为另一人，请给测试队列的名称加上前缀。</translation>
    </message>
    <message>
        <source>%1 names several patients among the images of the study %2. Give each patient a folder, or use predict.</source>
        <translation>%1 将检查 %2 的图像归于多例患者。请为每例患者单独建立文件夹，或使用 predict。</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two values of %4. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation>%1 第 %2 行和第 %3 行为同一检查给出了两个 %4 值。请更正其一；若患者检查过两次，请在 study 列中加以区分。</translation>
    </message>
    <message>
        <source>Calibration needs at least %1 patients of each grade. Still needed: %2.</source>
        <translation>校准要求每个分级至少有 %1 例患者。尚需：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be read as COCO outlines: %2.</source>
        <translation>无法将 %1 作为 COCO 轮廓读取：%2。</translation>
    </message>
    <message>
        <source>These categories were ignored: %1. The known ones are %2.</source>
        <translation>已忽略这些类别：%1。可识别的类别为 %2。</translation>
    </message>
    <message>
        <source>Images that name no patient, and so count as one each: %1. If some are of one person, the figures will be too good: give each image a patient.</source>
        <translation>未注明患者、因而各算作一位患者的图像：%1 张。若其中有些来自同一人，指标会偏高：请为每张图像注明患者。</translation>
    </message>
    <message>
        <source>%1 has no outline of a liver, so there is nothing to learn. Give a COCO file, or a manifest with organ_outlines.</source>
        <translation>%1 中没有肝脏轮廓，因此无从学习。请提供 COCO 文件，或含 organ_outlines 的清单。</translation>
    </message>
    <message>
        <source>%1 is %2 by %3 pixels, but its outlines were drawn at another size. Use the pictures that were outlined.</source>
        <translation>%1 为 %2 × %3 像素，但其轮廓是在另一尺寸下绘制的。请使用当初勾画的图片。</translation>
    </message>
    <message>
        <source>The anatomy model was trained on %1 of these images, so their signs may be steadier than a new patient&apos;s. For figures that are wholly out of fold, set anatomy to that model&apos;s job folder.</source>
        <translation>解剖模型曾用其中 %1 张图像训练，因此它们的征象可能比新患者的更稳定。若要完全折外的指标，请将 anatomy 设为该模型的任务文件夹。</translation>
    </message>
    <message>
        <source>The model %1 is for the %2 task, not the %3 task.</source>
        <translation>模型 %1 用于 %2 任务，而非 %3 任务。</translation>
    </message>
    <message>
        <source>Lines left out because they summarise other rows: %1. If one is a patient, give it another name.</source>
        <translation>因属于其他行的汇总而未纳入的行：%1。如果其中某行是患者，请为其另取名称。</translation>
    </message>
    <message>
        <source>Lines that are named like summaries, but were used, because their figures do not summarise the other rows: %1. Delete any that is not a case.</source>
        <translation>以下各行的名称像是汇总，但其数值并非其他行的汇总，因此已被使用：%1。请删除其中不是病例的行。</translation>
    </message>
    <message>
        <source>%1 of the %2 rows are hidden or filtered out in the workbook. They were used like the others. To leave them out, delete them, or copy the visible rows to a new file.</source>
        <translation>%2 行中有 %1 行在工作簿中被隐藏或筛除，它们与其他行一样被使用。如需排除，请删除这些行，或将可见的行复制到新文件。</translation>
    </message>
    <message>
        <source>%1 cannot be calculated: the cases are too few, or all alike.</source>
        <translation>无法计算 %1：病例太少，或全部相同。</translation>
    </message>
    <message>
        <source>%1 cannot be calculated: it needs cases of both classes, and has %2 positive and %3 negative.</source>
        <translation>无法计算 %1：两类病例都必须有，现有阳性 %2 例、阴性 %3 例。</translation>
    </message>
    <message>
        <source>Accuracy cannot be calculated: the reference grade is %1 for every study. If fat is written as a fraction, make it a percentage.</source>
        <translation>无法计算准确性：所有检查的参考分级均为 %1。若脂肪含量写成了小数比例，请改为百分数。</translation>
    </message>
    <message>
        <source>%1 has no interval: that needs two patients of each class.</source>
        <translation>%1 没有置信区间：每类至少需要两例患者。</translation>
    </message>
    <message>
        <source>%1 is the same for every case, so it separates nothing.</source>
        <translation>%1 在所有病例中都相同，因此没有区分能力。</translation>
    </message>
    <message>
        <source>%1 has no test: the difference between the two does not vary from case to case.</source>
        <translation>%1 无法进行检验：两者之差在各病例间没有变化。</translation>
    </message>
    <message>
        <source>%1 separates the classes perfectly, so its interval has no width and overstates the certainty. The exact interval is %2.</source>
        <translation>%1 将两类完全分开，因此其区间宽度为零，夸大了确定性。精确区间为 %2。</translation>
    </message>
    <message>
        <source>%1 needs at least %2 patients, and has %3.</source>
        <translation>%1 至少需要 %2 例患者，现有 %3 例。</translation>
    </message>
    <message>
        <source>%1 is not evaluated by itself: no study has %2 images of it. --group-images changes that number.</source>
        <translation>未单独评估 %1：没有检查含有 %2 幅该切面组的图像。可用 --group-images 更改此数量。</translation>
    </message>
    <message>
        <source>%1: it is not clear which value of %2 is positive (%3). Name it with --positive, or give --at-least.</source>
        <translation>%1：无法确定 %2 的哪个取值为阳性（%3）。请用 --positive 指定，或给出 --at-least。</translation>
    </message>
    <message>
        <source>%1: no row has %2 as its %3. Its values are: %4.</source>
        <translation>%1：没有任何一行的 %3 为 %2。其取值有：%4。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 has values that are neither positive (%4) nor negative (%5): %6. Empty those cells if the truth is not known. Otherwise name every negative value with --negative, or give --at-least.</source>
        <translation>%1，第 %2 行：%3 中有既非阳性（%4）也非阴性（%5）的值：%6。如果真值未知，请清空这些单元格；否则请用 --negative 列出每个阴性值，或给出 --at-least。</translation>
    </message>
    <message>
        <source>Rows left out because %1 is missing: %2.</source>
        <translation>因缺少 %1 而排除的行数：%2。</translation>
    </message>
    <message>
        <source>%1 is neither a recipe file nor a built-in recipe (%2).</source>
        <translation>%1 既不是训练方案文件，也不是内置训练方案（%2）。</translation>
    </message>
    <message>
        <source>%1 is neither a model folder nor a bundled model (%2).</source>
        <translation>%1 既不是模型文件夹，也不是内置模型（%2）。</translation>
    </message>
    <message>
        <source>%1 is not a sound safetensors file. Get a fresh copy.</source>
        <translation>%1 不是完好的 safetensors 文件。请重新获取。</translation>
    </message>
    <message>
        <source>%1 does not fit this network: %2 is missing or has another shape. Use matching weights, or set pretrained to nothing to start from random ones.</source>
        <translation>%1 与此网络不匹配：%2 缺失或形状不同。请使用匹配的权重，或将 pretrained 设为空以从随机权重开始。</translation>
    </message>
    <message>
        <source>No CUDA device was found. Check the driver with nvidia-smi, or use --device cpu.</source>
        <translation>未找到 CUDA 设备。请用 nvidia-smi 检查驱动程序，或使用 --device cpu。</translation>
    </message>
    <message>
        <source>No CUDA device can be used: this build has only the CPU&apos;s LibTorch. Use --device cpu, or run ./run build on a machine with an NVIDIA driver.</source>
        <translation>无法使用 CUDA 设备：此版本仅含 CPU 版 LibTorch。请使用 --device cpu，或在装有 NVIDIA 驱动程序的计算机上运行 ./run build。</translation>
    </message>
    <message>
        <source>Training ran out of memory. Lower training.tuning.batch_size (now %1) or network.input_size (now %2), or choose a smaller network.architecture, and train again with --force.</source>
        <translation>训练时内存不足。请调低 training.tuning.batch_size（当前为 %1）或 network.input_size（当前为 %2），或选择更小的 network.architecture，然后加上 --force 重新训练。</translation>
    </message>
    <message>
        <source>The loss stopped being a number in epoch %1; the last sound checkpoint is kept. Lower training.tuning.learning_rate, and train again with --force.</source>
        <translation>损失在第 %1 轮变为非数值；已保留最后一个正常的检查点。请调低 training.tuning.learning_rate，然后加上 --force 重新训练。</translation>
    </message>
    <message>
        <source>%1 already holds a training run. Add --resume to continue it, or --force to start again.</source>
        <translation>%1 中已有一次训练。加上 --resume 可继续，加上 --force 可重新开始。</translation>
    </message>
    <message>
        <source>%1 holds other files. Train into a new or empty folder.</source>
        <translation>%1 中有其他文件。请使用新的或空的文件夹进行训练。</translation>
    </message>
    <message>
        <source>%1 was started with another recipe or manifest. Resume it with the same ones, or train into a new folder.</source>
        <translation>%1 是用另一个训练方案或清单启动的。请用原来的训练方案和清单继续，或使用新文件夹进行训练。</translation>
    </message>
    <message>
        <source>Another process is training in %1. Wait for it, or train into a new folder.</source>
        <translation>另一进程正在 %1 中训练。请等待其结束，或使用新文件夹进行训练。</translation>
    </message>
    <message>
        <source>%1 is neither a job folder nor the number of a job. &quot;sonograde jobs&quot; lists them.</source>
        <translation>%1 既不是任务文件夹，也不是任务编号。可用“sonograde jobs”列出所有任务。</translation>
    </message>
    <message>
        <source>The job in %1 is not running.</source>
        <translation>%1 中的任务未在运行。</translation>
    </message>
    <message>
        <source>The job in %1 could not be started: %2</source>
        <translation>无法启动 %1 中的任务：%2</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, and %3 was expected. Either it is damaged, or the expected value is wrong: that was not taken from the publisher&apos;s own copy. Delete it and fetch it again. If the same value comes back, accept it with: sonograde samples --checksum VALUE</source>
        <translation>%1 的 SHA-256 为 %2，而预期值为 %3。可能是文件已损坏，也可能是预期值有误：该值并非取自发布者自己的副本。请删除后重新获取。如果仍得到相同的值，可用以下命令接受：sonograde samples --checksum VALUE</translation>
    </message>
    <message>
        <source>%1 is not this cohort as it was published: %2.</source>
        <translation>%1 与该队列发布时的内容不符：%2。</translation>
    </message>
    <message>
        <source>The filter&apos;s threshold is set on patients who were labelled without proposals. That needs %1 of their images labelled as not qualifying, and has %2. Label more.</source>
        <translation>筛选器的阈值依据在没有模型建议的情况下标注的患者设定。这需要他们的图像中有 %1 幅标注为不合格，现有 %2 幅。请继续标注。</translation>
    </message>
    <message>
        <source>No study here has a label that this task can use. Label some on the Annotate page, or import a manifest.</source>
        <translation>这里没有任何检查带有此任务可用的标签。请在“标注”页标注一些检查，或导入清单。</translation>
    </message>
    <message>
        <source>Studies left out because their label was given after seeing a model&apos;s answer: %1.</source>
        <translation>因在看过模型结果后才标注而排除的检查：%1 次。</translation>
    </message>
    <message>
        <source>Labels left out because readers disagree and nobody has adjudicated: %1.</source>
        <translation>因阅片者意见不一致且无人裁定而排除的标签：%1 个。</translation>
    </message>
    <message>
        <source>Patients left out because the model was trained on them: %1.</source>
        <translation>因曾用于训练该模型而排除的患者：%1 例。</translation>
    </message>
    <message>
        <source>The model was trained on every one of these patients, so its scores for them say nothing about new ones. Evaluate the out-of-fold scores of its training instead.</source>
        <translation>这些患者全部曾用于训练该模型，因此其评分不能说明模型对新患者的表现。请改为评估训练时的折外评分。</translation>
    </message>
    <message>
        <source>The job ended without a word: it was killed, often for lack of memory, or the computer was restarted. It can be resumed from its last checkpoint. %1</source>
        <translation>任务意外结束且未留下信息：它被终止（常因内存不足），或计算机已重启。可从最后一个检查点继续。%1</translation>
    </message>
    <message>
        <source>The images of this table are not on this computer, so its studies cannot be opened.</source>
        <translation>此表的图像不在本机上，因此无法打开其中的检查。</translation>
    </message>
    <message>
        <source>There is no model to propose these labels yet. Label a few hundred images, train one on the Train page, and choose it for use.</source>
        <translation>目前还没有可为这些标签提供建议的模型。请先标注几百幅图像，在“训练”页训练一个模型并启用。</translation>
    </message>
    <message>
        <source>No scan area was found in this image.</source>
        <translation>未在此图像中找到扫描区域。</translation>
    </message>
    <message>
        <source>This image shows Doppler or M-mode. Only plain B-mode is scored.</source>
        <translation>此图像为多普勒或 M 型图像。仅对单纯 B 型图像评分。</translation>
    </message>
    <message>
        <source>This does not look like an ultrasound image.</source>
        <translation>这看起来不是超声图像。</translation>
    </message>
    <message>
        <source>The probe was not in contact: there are no echoes below its face. Add gel and scan again.</source>
        <translation>探头未接触皮肤：探头表面下方没有回声。请添加耦合剂后重新扫查。</translation>
    </message>
    <message>
        <source>Too little of this image is tissue. Scan again, with more of the liver in view.</source>
        <translation>此图像中的组织太少。请重新扫查，显示更多肝脏。</translation>
    </message>
    <message>
        <source>Text, labels or calipers cover %1% of the scan, which is too much to fill in. Save the image without them.</source>
        <translation>文字、标签或测量标记覆盖了扫描区域的 %1%，过多而无法填补。请保存不带这些标记的图像。</translation>
    </message>
    <message>
        <source>This does not look like a view of the liver. If it is one, include it by hand.</source>
        <translation>这看起来不是肝脏切面。若确实是，请手动纳入。</translation>
    </message>
    <message>
        <source>The gallbladder has not been boxed in this image.</source>
        <translation>此图像中尚未框选胆囊。</translation>
    </message>
    <message>
        <source>The box lies outside the image, which is %1 by %2 pixels.</source>
        <translation>框位于图像之外，图像大小为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The box is under %1 pixels across, too small to judge. A tiny gallbladder is itself a sign of biliary atresia.</source>
        <translation>框的宽度不足 %1 像素，太小而无法判断。胆囊过小本身就是胆道闭锁的征象。</translation>
    </message>
    <message>
        <source>There is no tissue inside the box.</source>
        <translation>框内没有组织。</translation>
    </message>
    <message>
        <source>This frame repeats an earlier one, and counts once.</source>
        <translation>此帧与前面某一帧重复，只计一次。</translation>
    </message>
    <message>
        <source>Unlike the rest of the study, this image is outside what the model was trained on.</source>
        <translation>与本次检查的其他图像不同，此图像超出了模型的训练范围。</translation>
    </message>
    <message>
        <source>Excluded by the reader.</source>
        <translation>已被阅片者排除。</translation>
    </message>
    <message>
        <source>This model knows only simulated images and does not score real ones. Use the liver model.</source>
        <translation>此模型仅适用于模拟图像，不对真实图像评分。请使用肝脏模型。</translation>
    </message>
    <message>
        <source>No image could be scored. Acquire plain B-mode images of the liver.</source>
        <translation>没有可评分的图像。请采集肝脏的单纯 B 型图像。</translation>
    </message>
    <message>
        <source>No gallbladder could be scored. Draw a box round it, or say that it was not seen. This does not exclude biliary atresia.</source>
        <translation>没有可评分的胆囊。请框选胆囊，或注明胆囊未显示。这不能排除胆道闭锁。</translation>
    </message>
    <message>
        <source>The model is for patients aged %1 or over.</source>
        <translation>该模型适用于 %1 岁及以上的患者。</translation>
    </message>
    <message>
        <source>The model is for infants up to %1 days old.</source>
        <translation>该模型适用于日龄不超过 %1 天的婴儿。</translation>
    </message>
    <message>
        <source>These images disagree on birth date, age, sex or date, so they are not one examination. Move the study to the bin, and import its files again.</source>
        <translation>这些图像的出生日期、年龄、性别或检查日期不一致，因此不属于同一次检查。请将该检查移到回收站，再重新导入其文件。</translation>
    </message>
    <message>
        <source>The model has no grade cut-offs. Train it on a cohort that includes both no and severe steatosis.</source>
        <translation>该模型没有分级截断值。请用同时包含无脂肪变性和重度脂肪变性的队列训练。</translation>
    </message>
    <message>
        <source>This model did not do better than chance in its own cross-validation, so it gives no grade. Check its labels, and train it on more patients.</source>
        <translation>此模型在自身交叉验证中的表现不优于随机猜测，因此不给出分级。请核对其标签，并用更多患者训练。</translation>
    </message>
    <message>
        <source>Images without a view: %1. Assign a view to each, or exclude it.</source>
        <translation>未指定切面的图像：%1 幅。请逐一指定切面或将其排除。</translation>
    </message>
    <message>
        <source>Images whose view is only proposed: %1. Confirm or correct each.</source>
        <translation>切面仅为模型建议的图像：%1 幅。请逐一确认或更正。</translation>
    </message>
    <message>
        <source>The model grades only from these view groups: %1. Assign or acquire such a view.</source>
        <translation>该模型仅依据以下切面组分级：%1。请指定或采集此类切面。</translation>
    </message>
    <message>
        <source>The model was trained without views, so none is validated for a grade. Train it with a view column.</source>
        <translation>该模型训练时未使用切面信息，因此没有任何切面经验证可用于分级。请使用含 view 列的数据训练。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 images that the model needs. Acquire more.</source>
        <translation>%1 现有 %2 幅图像，模型需要 %3 幅。请补充采集。</translation>
    </message>
    <message>
        <source>The images point to grades that are not adjacent. Exclude poor images, or scan again.</source>
        <translation>各图像提示的分级互不相邻。请排除质量差的图像，或重新扫查。</translation>
    </message>
    <message>
        <source>A grade needs the whole study. Export it again, and import the files that it lacks.</source>
        <translation>分级需要完整的检查。请重新导出，并导入其缺少的文件。</translation>
    </message>
    <message>
        <source>The gallbladder was not seen. That is itself a sign of biliary atresia: investigate further.</source>
        <translation>胆囊未显示。这本身就是胆道闭锁的征象：请进一步检查。</translation>
    </message>
    <message>
        <source>The infant had been fed recently, so a negative cannot be given. Scan again after fasting.</source>
        <translation>婴儿不久前曾进食，因此不能给出阴性结果。请禁食后重新扫查。</translation>
    </message>
    <message>
        <source>Images that could not be read or judged: %1. A negative cannot be given until each is exported again, boxed again or excluded.</source>
        <translation>无法读取或判断的图像：%1 幅。在逐一重新导出、重新框选或排除之前，不能给出阴性结果。</translation>
    </message>
    <message>
        <source>No box looks enough like a gallbladder for a negative. Box more images; if the gallbladder cannot be found, that is itself a sign of biliary atresia.</source>
        <translation>没有任何框内的图像足够像胆囊，不能给出阴性结果。请框选更多图像；若找不到胆囊，这本身就是胆道闭锁的征象。</translation>
    </message>
    <message>
        <source>The clip&apos;s frames were sampled, so the box may have missed the gallbladder. Choose the frames that show it.</source>
        <translation>该动态图像的帧经过抽样，框可能未包含胆囊。请选择显示胆囊的帧。</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members disagree widely. Box more images, or ask a second reader. This does not exclude biliary atresia.</source>
        <translation>集成模型的各成员分歧很大。请框选更多图像，或请另一位阅片者判读。这不能排除胆道闭锁。</translation>
    </message>
    <message>
        <source>The vote is negative, with %1 of %2 images positive, but the mean probability of %3 is not below the rule-out threshold of %4. Biliary atresia is not ruled out: go on with the work-up, and do not delay it for a repeat scan.</source>
        <translation>投票结果为阴性（%2 幅图像中有 %1 幅阳性），但平均概率 %3 不低于排除阈值 %4。不能排除胆道闭锁：请继续检查，不要因等待复查而延误。</translation>
    </message>
    <message>
        <source>The vote is negative, with %1 of %2 images positive, but this model has no rule-out threshold. Biliary atresia is not ruled out: go on with the work-up. Training the model again fits a threshold.</source>
        <translation>投票结果为阴性（%2 幅图像中有 %1 幅阳性），但此模型没有排除阈值。不能排除胆道闭锁：请继续检查。重新训练模型即可拟合阈值。</translation>
    </message>
    <message>
        <source>The patient&apos;s age is unknown and was not checked.</source>
        <translation>患者年龄未知，未予核对。</translation>
    </message>
    <message>
        <source>The birth date gives an age of %1, but Patient&apos;s Age is %2. The younger was used. Check which is right.</source>
        <translation>按出生日期计算的年龄为 %1，而 Patient&apos;s Age 为 %2。已采用较小者。请核实哪个正确。</translation>
    </message>
    <message>
        <source>A negative does not exclude biliary atresia.</source>
        <translation>阴性结果不能排除胆道闭锁。</translation>
    </message>
    <message>
        <source>The vote is tied, and a tie counts as disease.</source>
        <translation>投票结果为平票，平票按患病计。</translation>
    </message>
    <message>
        <source>The infant had been fed recently. That shrinks a healthy gallbladder, so this positive may be false.</source>
        <translation>婴儿不久前曾进食。进食会使正常胆囊收缩，因此该阳性可能是假阳性。</translation>
    </message>
    <message>
        <source>This model has seen only thumbnails, so each box is reduced to %1 by %1 pixels.</source>
        <translation>此模型仅用缩略图训练过，因此每个框都被缩小至 %1 × %1 像素。</translation>
    </message>
    <message>
        <source>The %1 pictures in this folder were taken as one patient&apos;s study.</source>
        <translation>此文件夹中的 %1 张图片被视为同一患者的一次检查。</translation>
    </message>
    <message>
        <source>Simulated study: no real patient.</source>
        <translation>模拟检查：非真实患者。</translation>
    </message>
    <message>
        <source>The model was trained on this patient, so this result says nothing about new ones.</source>
        <translation>该患者曾用于训练此模型，因此本结果不能反映模型对新患者的表现。</translation>
    </message>
    <message>
        <source>With this patient left out of training, the score was %1.</source>
        <translation>将该患者排除在训练之外时，评分为 %1。</translation>
    </message>
    <message>
        <source>Images included against the automatic check: %1.</source>
        <translation>未通过自动核查但仍被纳入的图像：%1 幅。</translation>
    </message>
    <message>
        <source>This study is incomplete. Files that are missing or could not be read: %1.</source>
        <translation>此检查不完整。缺失或无法读取的文件：%1 个。</translation>
    </message>
    <message>
        <source>For research use. Not a medical device.</source>
        <translation>仅供研究使用。非医疗器械。</translation>
    </message>
    <message>
        <source>Not graded: provisional</source>
        <translation>未分级：暂定</translation>
    </message>
    <message>
        <source>Not graded: indeterminate</source>
        <translation>未分级：无法判定</translation>
    </message>
    <message>
        <source>Not graded: withheld</source>
        <translation>未分级：不予分级</translation>
    </message>
    <message>
        <source>Gallbladder not seen</source>
        <translation>胆囊未显示</translation>
    </message>
    <message>
        <source>No result: gallbladder not seen</source>
        <translation>无结果：胆囊未显示</translation>
    </message>
    <message>
        <source>Most likely: %1</source>
        <translation>最可能：%1</translation>
    </message>
    <message>
        <source>Candidates: %1 to %2</source>
        <translation>可能的分级：%1至%2</translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation>肝肾比值</translation>
    </message>
    <message>
        <source>Signs of fat, combined</source>
        <translation>脂肪征象（综合）</translation>
    </message>
    <message>
        <source>%1 (one frame)</source>
        <translation>%1（1 帧）</translation>
    </message>
    <message>
        <source>%1 (IQR %2, %3 frames)</source>
        <translation>%1（四分位距 %2，%3 帧）</translation>
    </message>
    <message>
        <source>%1 (one frame, the reader&apos;s regions)</source>
        <translation>%1（1 帧，阅片者放置的区域）</translation>
    </message>
    <message>
        <source>%1 (IQR %2, %3 frames, the reader&apos;s regions)</source>
        <translation>%1（四分位距 %2，%3 帧，阅片者放置的区域）</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>已分级</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>Indeterminate</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Grade withheld</source>
        <translation>不予分级</translation>
    </message>
    <message>
        <source>Higher signs mean more fat. Their level differs between scanners, as the index&apos;s does.</source>
        <translation>征象值越高表示脂肪越多。其水平因超声仪而异，肝肾比值也是如此。</translation>
    </message>
    <message>
        <source>The model gives no answer, so nothing is ruled in or out.</source>
        <translation>模型未给出结果，因此既不能确定也不能排除任何诊断。</translation>
    </message>
    <message>
        <source>Uncalibrated score %1</source>
        <translation>未校准评分 %1</translation>
    </message>
    <message>
        <source>The reader&apos;s call agrees.</source>
        <translation>与阅片者的判断一致。</translation>
    </message>
    <message>
        <source>The reader&apos;s call differs: either being positive counts.</source>
        <translation>与阅片者的判断不一致：任一方为阳性即按阳性计。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1</source>
        <translation>评分 %1，范围为 0 至 1</translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation>胆道闭锁</translation>
    </message>
    <message>
        <source>Ultrasound assessment for biliary atresia</source>
        <translation>胆道闭锁超声评估</translation>
    </message>
    <message>
        <source>Not biliary atresia</source>
        <translation>非胆道闭锁</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>Negative for biliary atresia</source>
        <translation>胆道闭锁阴性</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Positive for biliary atresia</source>
        <translation>胆道闭锁阳性</translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs against biliary atresia.</source>
        <translation>颜色显示成员模型 %1 视为不支持胆道闭锁的征象。</translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs of biliary atresia.</source>
        <translation>颜色显示成员模型 %1 视为支持胆道闭锁的征象。</translation>
    </message>
    <message>
        <source>Positive images: %1 of %2. Mean probability %3.</source>
        <translation>阳性图像：%1 幅，共 %2 幅。平均概率 %3。</translation>
    </message>
    <message>
        <source>Final diagnosis</source>
        <translation>最终诊断</translation>
    </message>
    <message>
        <source>Liver fat</source>
        <translation>肝脏脂肪</translation>
    </message>
    <message>
        <source>Ultrasound assessment of liver fat</source>
        <translation>肝脏脂肪超声评估</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No steatosis</source>
        <translation>无脂肪变性</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>轻度</translation>
    </message>
    <message>
        <source>Mild steatosis</source>
        <translation>轻度脂肪变性</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>Moderate steatosis</source>
        <translation>中度脂肪变性</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Severe steatosis</source>
        <translation>重度脂肪变性</translation>
    </message>
    <message>
        <source>Colour shows what raised the score, on one scale for all images.</source>
        <translation>颜色显示使评分升高的区域，所有图像采用同一色阶。</translation>
    </message>
    <message>
        <source>No or mild steatosis</source>
        <translation>无或轻度脂肪变性</translation>
    </message>
    <message>
        <source>No to moderate steatosis</source>
        <translation>无至中度脂肪变性</translation>
    </message>
    <message>
        <source>Any grade is possible</source>
        <translation>任何分级均有可能</translation>
    </message>
    <message>
        <source>Mild to moderate steatosis</source>
        <translation>轻度至中度脂肪变性</translation>
    </message>
    <message>
        <source>Mild to severe steatosis</source>
        <translation>轻度至重度脂肪变性</translation>
    </message>
    <message>
        <source>Moderate to severe steatosis</source>
        <translation>中度至重度脂肪变性</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1. It is not a fat fraction.</source>
        <translation>评分 %1，范围为 0 至 1。该评分不是脂肪分数。</translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1 (95% of repeats: %2–%3). It is not a fat fraction.</source>
        <translation>评分 %1，范围为 0 至 1（95% 的重复测量：%2–%3）。该评分不是脂肪分数。</translation>
    </message>
    <message>
        <source>Biopsy</source>
        <translation>活检</translation>
    </message>
    <message>
        <source>Fat in the biopsy</source>
        <translation>活检脂肪含量</translation>
    </message>
    <message>
        <source>MRI fat fraction</source>
        <translation>MRI 脂肪分数</translation>
    </message>
    <message>
        <source>CAP</source>
        <translation>CAP</translation>
    </message>
    <message>
        <source>Bright liver</source>
        <translation>肝回声增强</translation>
    </message>
    <message>
        <source>Beam fades with depth</source>
        <translation>声束随深度衰减</translation>
    </message>
    <message>
        <source>Deep echoes lost</source>
        <translation>深部回声消失</translation>
    </message>
    <message>
        <source>Vessel walls blurred</source>
        <translation>血管壁模糊</translation>
    </message>
    <message>
        <source>Brighter than kidney</source>
        <translation>回声强于肾</translation>
    </message>
    <message>
        <source>Echogenicity: how bright the liver&apos;s upper half (yellow) is, beside the rest of the scan.</source>
        <translation>回声强度：与扫描区域的其余部分相比，肝脏上半部（黄色）有多亮。</translation>
    </message>
    <message>
        <source>Attenuation: how much brighter the upper liver (yellow) is than the deep liver (blue).</source>
        <translation>衰减：肝脏浅部（黄色）比深部（蓝色）亮多少。</translation>
    </message>
    <message>
        <source>How faint the brightest echoes are at the liver&apos;s far edge and behind it (yellow).</source>
        <translation>肝脏远侧边缘及其后方（黄色）最亮的回声有多弱。</translation>
    </message>
    <message>
        <source>How little the vessels and their walls stand out within the liver (yellow).</source>
        <translation>肝内（黄色）的血管及管壁有多不明显。</translation>
    </message>
    <message>
        <source>How much brighter the liver (yellow) is than the kidney&apos;s cortex (blue), where they meet.</source>
        <translation>在两者交界处，肝脏（黄色）比肾皮质（蓝色）亮多少。</translation>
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
        <translation>肝肾比值：%1</translation>
    </message>
    <message>
        <source>The reader: %1</source>
        <translation>阅片者：%1</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Some letters are shown as boxes, since no font has them: %1</source>
        <translation>部分字符因没有可用字体而显示为方框：%1</translation>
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
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Signed · version %1</source>
        <translation>已签署 · 第 %1 版</translation>
    </message>
    <message>
        <source>DRAFT · not signed</source>
        <translation>草稿 · 未签署</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 岁</translation>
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
        <translation>患者身份不明</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>患者 ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>出生日期</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>检查日期</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>检查号</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation>超声仪</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The model&apos;s result, for a simulated study</source>
        <translation>模型结果（模拟检查）</translation>
    </message>
    <message>
        <source>The model&apos;s result</source>
        <translation>模型结果</translation>
    </message>
    <message>
        <source>Frames or beams left out: %1 of %2.</source>
        <translation>已排除的帧或扫描区域：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>The pointer is the study&apos;s score. Each dot is an image that counted.</source>
        <translation>指针为本次检查的评分。每个圆点代表一幅计入的图像。</translation>
    </message>
    <message>
        <source>Each dot is an image&apos;s probability. The images vote.</source>
        <translation>每个圆点代表一幅图像的概率。结果由各图像投票决定。</translation>
    </message>
    <message>
        <source>The reader&apos;s conclusion</source>
        <translation>阅片者结论</translation>
    </message>
    <message>
        <source>The reader&apos;s own grade: %1.</source>
        <translation>阅片者本人的分级：%1。</translation>
    </message>
    <message>
        <source>The reader&apos;s own call: %1.</source>
        <translation>阅片者本人的判断：%1。</translation>
    </message>
    <message>
        <source>It differs from the model&apos;s.</source>
        <translation>与模型结果不一致。</translation>
    </message>
    <message>
        <source>No conclusion has been written.</source>
        <translation>尚未填写结论。</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm t</source>
        <translation>yyyy年M月d日 HH:mm t</translation>
    </message>
    <message>
        <source>Signed by %1, on %2.</source>
        <translation>由 %1 于 %2 签署。</translation>
    </message>
    <message>
        <source>Draft: no reader has signed this report.</source>
        <translation>草稿：尚无阅片者签署本报告。</translation>
    </message>
    <message>
        <source>It replaces version %1, signed on %2.</source>
        <translation>本报告取代 %2 签署的第 %1 版。</translation>
    </message>
    <message>
        <source>View group</source>
        <translation>切面组</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Scores by view</source>
        <translation>各切面评分</translation>
    </message>
    <message>
        <source>Scores by view, which gave no grade</source>
        <translation>各切面评分（未得出分级）</translation>
    </message>
    <message>
        <source>* Not validated for this model.</source>
        <translation>* 未针对此模型验证。</translation>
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
        <translation>距离（图像 %1）</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Other tests</source>
        <translation>其他检查</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>评分 %1</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Key images</source>
        <translation>关键图像</translation>
    </message>
    <message>
        <source>Colour shows where the model looked. It is not a map of disease.</source>
        <translation>颜色显示模型关注的位置，并非病变分布图。</translation>
    </message>
    <message>
        <source>Where the signs were measured</source>
        <translation>各征象的测量位置</translation>
    </message>
    <message>
        <source>The model and its limits</source>
        <translation>模型及其局限性</translation>
    </message>
    <message>
        <source>Model %1 (%2), in Sonograde %3.</source>
        <translation>模型 %1（%2），Sonograde %3。</translation>
    </message>
    <message>
        <source>Patients trained on: %1.</source>
        <translation>训练所用患者：%1 例。</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>训练数据：%1</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>%1 · simulated result</source>
        <translation>%1 · 模拟结果</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Case %1</source>
        <translation>病例 %1</translation>
    </message>
    <message>
        <source>Attention: weak</source>
        <translation>关注程度：弱</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>强</translation>
    </message>
    <message>
        <source>The model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>From the screen to the network</source>
        <translation>从屏幕图像到网络输入</translation>
    </message>
    <message>
        <source>Where the network looked</source>
        <translation>网络关注的位置</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考标准</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation>选择检查库、备份或空文件夹</translation>
    </message>
    <message>
        <source>Open the simulated demo studies.</source>
        <translation>打开模拟的演示检查。</translation>
    </message>
    <message>
        <source>Use the library in this folder, and not your own.</source>
        <translation>使用此文件夹中的检查库，而非您自己的检查库。</translation>
    </message>
    <message>
        <source>Score with this model: a folder or a bundled name.</source>
        <translation>使用此模型评分：文件夹或内置模型名称。</translation>
    </message>
    <message>
        <source>Files, folders, a DICOMDIR or a ZIP to import and open.</source>
        <translation>要导入并打开的文件、文件夹、DICOMDIR 或 ZIP。</translation>
    </message>
    <message>
        <source>Sonograde needs OpenGL 3.2 to show images, and this display has none. Install the graphics driver, or Mesa for software drawing. The command-line runner works without it.</source>
        <translation>Sonograde 需要 OpenGL 3.2 才能显示图像，但当前显示环境不支持。请安装显卡驱动程序，或安装 Mesa 以使用软件渲染。命令行程序无需 OpenGL 即可运行。</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Liver</source>
        <translation>肝</translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation>肾</translation>
    </message>
    <message>
        <source>You rejected this image&apos;s regions. Click in the liver to place your own, or press Delete to take that back.</source>
        <translation>您已否决此图像的区域。在肝脏内单击可自行放置，或按 Delete 撤回否决。</translation>
    </message>
    <message>
        <source>Hepatorenal index %1, placed automatically. Drag a region, click in the liver to place your own, or press Delete to reject them.</source>
        <translation>肝肾比值 %1，区域为自动放置。可拖动区域、在肝脏内单击以自行放置，或按 Delete 否决。</translation>
    </message>
    <message>
        <source>Now click in the cortex of the kidney, on the arc of equal depth.</source>
        <translation>现在请在等深弧线上的肾皮质内单击。</translation>
    </message>
    <message>
        <source>Drag a box round the whole gallbladder, with a little of the tissue about it.</source>
        <translation>拖动鼠标框选整个胆囊，并包含少许周围组织。</translation>
    </message>
    <message>
        <source>Drag the orange split, or the blue outline. V makes one beam two, or two one. Delete takes your correction back.</source>
        <translation>拖动橙色分割线或蓝色轮廓。按 V 将扫描区域一分为二或合二为一。按 Delete 撤回修正。</translation>
    </message>
    <message>
        <source>Drag to measure. It is in pixels unless both ends lie in one calibrated region.</source>
        <translation>拖动以测量。除非两端位于同一已校准区域内，否则以像素为单位。</translation>
    </message>
    <message>
        <source>Click in the liver, clear of vessels. Drag instead to set the size.</source>
        <translation>在肝实质内单击，避开血管。也可拖动以设定大小。</translation>
    </message>
    <message>
        <source>Hepatorenal index %1. Drag a region to move it, or its rim to resize both.</source>
        <translation>肝肾比值 %1。拖动感兴趣区可移动位置，拖动其边缘可同时调整两者的大小。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>轻度</translation>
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
        <translation>阴性</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Qualifying images</source>
        <translation>合格图像</translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Organ outlines</source>
        <translation>器官轮廓</translation>
    </message>
    <message>
        <source>Images, out of fold</source>
        <translation>图像（折外）</translation>
    </message>
    <message>
        <source>Patients, out of fold</source>
        <translation>患者（折外）</translation>
    </message>
    <message>
        <source>Reserved images</source>
        <translation>预留图像</translation>
    </message>
    <message>
        <source>Reserved patients</source>
        <translation>预留患者</translation>
    </message>
    <message>
        <source>Reserved patients who were graded</source>
        <translation>获得分级的预留患者</translation>
    </message>
    <message>
        <source>a · Left lobe, longitudinal</source>
        <translation>a · 左叶纵切面</translation>
    </message>
    <message>
        <source>b · Left lobe, transverse</source>
        <translation>b · 左叶横切面</translation>
    </message>
    <message>
        <source>c · Right intercostal</source>
        <translation>c · 右肋间切面</translation>
    </message>
    <message>
        <source>d · Intercostal with kidney</source>
        <translation>d · 肋间肝肾切面</translation>
    </message>
    <message>
        <source>e · Subcostal with kidney</source>
        <translation>e · 肋下肝肾切面</translation>
    </message>
    <message>
        <source>f · Subcostal, hepatic veins</source>
        <translation>f · 肋下肝静脉切面</translation>
    </message>
    <message>
        <source>LLL · Left liver lobe</source>
        <translation>LLL · 肝左叶</translation>
    </message>
    <message>
        <source>RLL · Right liver lobe</source>
        <translation>RLL · 肝右叶</translation>
    </message>
    <message>
        <source>LKC · Liver/kidney contrast</source>
        <translation>LKC · 肝肾对比</translation>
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
        <translation>原图</translation>
    </message>
    <message>
        <source>Trimmed</source>
        <translation>裁边</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Scan area</source>
        <translation>扫描区域</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>已填补</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Beam lines</source>
        <translation>扫描区域边线</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>Preparing images…</source>
        <translation>正在准备图像…</translation>
    </message>
    <message>
        <source>Describing images…</source>
        <translation>正在提取图像特征…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>正在校准…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在核查…</translation>
    </message>
    <message>
        <source>Transferring…</source>
        <translation>正在传输…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>未阅片</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>阅片中</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已阅片</translation>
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
        <translation>无切面</translation>
    </message>
    <message>
        <source>The image as the scanner saved it.</source>
        <translation>超声仪保存的原始图像。</translation>
    </message>
    <message>
        <source>Text, labels and calipers over the scan are filled in from the tissue beside them, inside the blue outlines.</source>
        <translation>蓝色轮廓内，扫描区域上的文字、标签和测量标记已用旁边的组织填补。</translation>
    </message>
    <message>
        <source>The border and title bars, which carry patient text, are removed.</source>
        <translation>已去除带有患者文字信息的边框和标题栏。</translation>
    </message>
    <message>
        <source>White is everything that differs from the screen&apos;s background.</source>
        <translation>白色为所有与屏幕背景不同的部分。</translation>
    </message>
    <message>
        <source>The largest connected area, without text, scales or traces.</source>
        <translation>最大的连通区域，不含文字、标尺和描记曲线。</translation>
    </message>
    <message>
        <source>Canny edges of the scan area.</source>
        <translation>扫描区域的 Canny 边缘。</translation>
    </message>
    <message>
        <source>Blue: the strongest Hough lines. Yellow ring: where two beams meet. Orange: the split.</source>
        <translation>蓝色：最强的 Hough 直线。黄圈：两个扫描区域的交会处。橙色：分割线。</translation>
    </message>
    <message>
        <source>What the network sees: a square for each beam, or for the box.</source>
        <translation>网络看到的内容：每个扫描区域或框对应一幅正方形图像。</translation>
    </message>
    <message>
        <source>Green: the liver. Pink: the kidney. Yellow rings: the hepatorenal regions, at equal depth.</source>
        <translation>绿色：肝脏。粉色：肾脏。黄色圆圈：等深的肝肾比值区域。</translation>
    </message>
    <message>
        <source>Without liver</source>
        <translation>无肝脏</translation>
    </message>
    <message>
        <source>With liver</source>
        <translation>有肝脏</translation>
    </message>
    <message>
        <source>With liver and kidney</source>
        <translation>有肝脏和肾脏</translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>不到 1 分钟</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>约 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>约 %n 小时</numerusform>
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
        <translation>未具名患者</translation>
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
            <numerusform>%n 岁</numerusform>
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
        <translation>导入要标注的图像</translation>
    </message>
    <message>
        <source>Drop a folder of exports, or a manifest, on this page.
No model sees them until you ask, so your labels stay blind.</source>
        <translation>将存放导出文件的文件夹或清单拖放到此页面。
除非您主动要求，否则模型不会处理这些图像，从而保持盲法标注。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Still to label</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Disagreements, to adjudicate</source>
        <translation>待裁定的分歧</translation>
    </message>
    <message>
        <source>Only studies that match…</source>
        <translation>仅显示匹配的检查…</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation>上一项</translation>
    </message>
    <message>
        <source>On in the queue</source>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Let the model propose the rest</source>
        <translation>让模型为其余图像提供建议</translation>
    </message>
    <message>
        <source>Import a manifest…</source>
        <translation>导入清单…</translation>
    </message>
    <message>
        <source>Import a manifest</source>
        <translation>导入清单</translation>
    </message>
    <message>
        <source>Export images and labels…</source>
        <translation>导出图像和标签…</translation>
    </message>
    <message>
        <source>Choose where to put the images, which identify their patients</source>
        <translation>选择图像的保存位置（这些图像可识别患者身份）</translation>
    </message>
    <message>
        <source>The manifest is in %1.</source>
        <translation>清单位于 %1。</translation>
    </message>
    <message>
        <source>Type your name above, and press Enter. Each label belongs to the reader who gave it.</source>
        <translation>请在上方输入姓名并按 Enter。每个标签都归属于给出它的阅片者。</translation>
    </message>
    <message>
        <source>No more disagreements.</source>
        <translation>已没有分歧。</translation>
    </message>
    <message>
        <source>That is the end of this queue. To make a model from these labels, go to Train.</source>
        <translation>已到本队列末尾。如需用这些标签建立模型，请转到“训练”页。</translation>
    </message>
    <message>
        <source>%L1 of %L2 in this queue · you have labelled %L3 of %L4</source>
        <translation>本队列第 %L1 项，共 %L2 项 · 您已标注 %L3/%L4</translation>
    </message>
</context>
<context>
    <name>sonograde::AnswerPane</name>
    <message>
        <source>Accept the proposal</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>%1 and %2 agree on %3 of %4.</source>
        <translation>%1 与 %2 在 %4 项中有 %3 项一致。</translation>
    </message>
    <message>
        <source>Kappa is %1.</source>
        <translation>Kappa 为 %1。</translation>
    </message>
    <message>
        <source>The model proposes: %1. Enter accepts it.</source>
        <translation>模型建议：%1。按 Enter 接受。</translation>
    </message>
    <message>
        <source>A model&apos;s answer for this study has been shown, so this label cannot train or test one.</source>
        <translation>本次检查的模型结果已显示过，因此该标签不能用于训练或测试模型。</translation>
    </message>
    <message>
        <source>%1: %2 (%3, after a model)</source>
        <translation>%1：%2（%3，看过模型结果后）</translation>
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
        <translation>设置…</translation>
    </message>
    <message>
        <source>Add an archive…</source>
        <translation>添加存档服务器…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>存档服务器</translation>
    </message>
    <message>
        <source>No archive is set up</source>
        <translation>尚未设置存档服务器</translation>
    </message>
</context>
<context>
    <name>sonograde::ArchiveDialog</name>
    <message>
        <source>Add an archive</source>
        <translation>添加存档服务器</translation>
    </message>
    <message>
        <source>Archive settings</source>
        <translation>存档服务器设置</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>自定义名称</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>A name or an IPv4 address</source>
        <translation>主机名或 IPv4 地址</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>端口(&amp;P)</translation>
    </message>
    <message>
        <source>Its &amp;AE title</source>
        <translation>对方 AE 标题(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Our AE title</source>
        <translation>本机 AE 标题(&amp;O)</translation>
    </message>
    <message>
        <source>C-&amp;MOVE port</source>
        <translation>C-MOVE 端口(&amp;M)</translation>
    </message>
    <message>
        <source>None: retrieve by C-GET</source>
        <translation>无：通过 C-GET 调取</translation>
    </message>
    <message>
        <source>Seconds to &amp;wait</source>
        <translation>等待秒数(&amp;W)</translation>
    </message>
    <message>
        <source>If the archive offers it</source>
        <translation>存档服务器支持时使用</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必须使用</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>T&amp;LS</source>
        <translation>TLS(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;rusted certificate</source>
        <translation>受信任的证书(&amp;R)</translation>
    </message>
    <message>
        <source>The system&apos;s authorities</source>
        <translation>系统信任的证书颁发机构</translation>
    </message>
    <message>
        <source>Our c&amp;ertificate</source>
        <translation>本机证书(&amp;E)</translation>
    </message>
    <message>
        <source>If the archive asks for one</source>
        <translation>存档服务器要求时提供</translation>
    </message>
    <message>
        <source>Our private &amp;key</source>
        <translation>本机私钥(&amp;K)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose a PEM file</source>
        <translation>选择 PEM 文件</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Calling the archive…</source>
        <translation>正在连接存档服务器…</translation>
    </message>
    <message>
        <source>It answers, over TLS.</source>
        <translation>已响应（通过 TLS）。</translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation>已响应。</translation>
    </message>
</context>
<context>
    <name>sonograde::CalibrationGuide</name>
    <message>
        <source>1 of 3 · Labelled patients</source>
        <translation>第 1/3 步 · 已标注患者</translation>
    </message>
    <message>
        <source>Label more</source>
        <translation>继续标注</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Calibrate for this scanner</source>
        <translation>针对此超声仪校准</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The model has not seen images like these. Calibration fits it to your own patients from this scanner: %1.</source>
        <translation>模型未见过此类图像。校准将用您在这台超声仪上检查的患者来拟合模型：%1。</translation>
    </message>
    <message>
        <source>pictures that name no scanner</source>
        <translation>未注明超声仪的图片</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>分级</translation>
    </message>
    <message>
        <source>Labelled patients</source>
        <translation>已标注患者</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>尚需</translation>
    </message>
    <message>
        <source>A patient counts with a biopsy, or with a grade that a reader gave before seeing any score. Five of each grade is the least; more makes the cut-offs steadier.</source>
        <translation>有活检结果，或有阅片者在看到任何评分之前给出的分级，该患者才会计入。每个分级至少五例；例数越多，截断值越稳定。</translation>
    </message>
    <message>
        <source>Labelled studies with no views assigned: %1. The model will grade only from view groups that it has been calibrated on, so assign them first.</source>
        <translation>已标注但未指定切面的检查：%1 次。模型只会依据校准过的切面组分级，因此请先指定切面。</translation>
    </message>
    <message>
        <source>2 of 3 · Calibrating</source>
        <translation>第 2/3 步 · 正在校准</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>You can close this. The job goes on, and shows on the Train page.</source>
        <translation>您可以关闭此窗口。任务会继续运行，并显示在“训练”页。</translation>
    </message>
    <message>
        <source>3 of 3 · The cross-validated result</source>
        <translation>第 3/3 步 · 交叉验证结果</translation>
    </message>
    <message>
        <source>If you use it, it takes the place of the present liver model. Studies from other scanners then get no grade.</source>
        <translation>使用后，它将取代当前的肝脏模型。此后其他超声仪的检查将不予分级。</translation>
    </message>
</context>
<context>
    <name>sonograde::Chart</name>
    <message>
        <source>1 − specificity (%)</source>
        <translation>1 − 特异度（%）</translation>
    </message>
    <message>
        <source>Sensitivity (%)</source>
        <translation>敏感度（%）</translation>
    </message>
    <message>
        <source>Bias; its mean is %1</source>
        <translation>偏倚，均值为 %1</translation>
    </message>
    <message>
        <source>95% limits of agreement, reaching %1 and %2</source>
        <translation>95% 一致性界限，极值为 %1 和 %2</translation>
    </message>
    <message>
        <source>Bias: %1</source>
        <translation>偏倚：%1</translation>
    </message>
    <message>
        <source>95% limits of agreement: %1 to %2</source>
        <translation>95% 一致性界限：%1 至 %2</translation>
    </message>
    <message>
        <source>95% confidence intervals</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>Repeatability coefficient, %1 images</source>
        <translation>重复性系数（%1 幅图像）</translation>
    </message>
    <message>
        <source>Cubic fit; its maximum is %1</source>
        <translation>三次拟合，最大值为 %1</translation>
    </message>
    <message>
        <source>Pooled: %1</source>
        <translation>合并值：%1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>已分级</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未分级</translation>
    </message>
</context>
<context>
    <name>sonograde::CineBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1 of %2 · %3 a second</source>
        <translation>%1/%2 · 每秒 %3 帧</translation>
    </message>
    <message>
        <source>%1 of %2 · rate unknown, played at %3 a second</source>
        <translation>%1/%2 · 帧率未知，按每秒 %3 帧播放</translation>
    </message>
</context>
<context>
    <name>sonograde::ConclusionPane</name>
    <message>
        <source>Write the conclusion</source>
        <translation>填写结论</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>标记为已阅片</translation>
    </message>
    <message>
        <source>mark as reviewed</source>
        <translation>标记为已阅片</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Your conclusion (I)</source>
        <translation>您的结论（I）</translation>
    </message>
    <message>
        <source>write conclusion</source>
        <translation>填写结论</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已阅片</translation>
    </message>
</context>
<context>
    <name>sonograde::Deck</name>
    <message>
        <source>add to the playlist</source>
        <translation>加入播放列表</translation>
    </message>
    <message>
        <source>remove from the playlist</source>
        <translation>从播放列表移除</translation>
    </message>
    <message>
        <source>reorder the playlist</source>
        <translation>调整播放列表顺序</translation>
    </message>
    <message>
        <source>check a case</source>
        <translation>核查病例</translation>
    </message>
    <message>
        <source>mark text over the scan</source>
        <translation>标记扫描区域上有文字</translation>
    </message>
</context>
<context>
    <name>sonograde::EvaluatePage</name>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>分析问题</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Open a table of scores</source>
        <translation>打开评分表</translation>
    </message>
    <message>
        <source>Test a model on my library…</source>
        <translation>用我的检查库测试模型…</translation>
    </message>
    <message>
        <source>Add the chart to the playlist</source>
        <translation>将图表加入播放列表</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Choose where to put the report, tables and charts</source>
        <translation>选择报告、表格和图表的保存位置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告位于 %1。</translation>
    </message>
    <message>
        <source>Choose the column to compare the score against.</source>
        <translation>请选择要与评分比较的列。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>sonograde::ExportDialog</name>
    <message>
        <source>Go to the &amp;next unseen</source>
        <translation>下一幅未查看的图像(&amp;N)</translation>
    </message>
    <message>
        <source>I have &amp;looked at every image, and none that is left shows a name, a number or a date</source>
        <translation>我已查看每一幅图像，保留的图像均未显示姓名、编号或日期(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export for research</source>
        <translation>导出用于研究</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Brightest of all frames</source>
        <translation>所有帧的最亮值</translation>
    </message>
    <message>
        <source>Darkest of all frames</source>
        <translation>所有帧的最暗值</translation>
    </message>
    <message>
        <source>Identities are replaced, and everything outside the scan area is blanked. An image with text over the scan is held back until you blank the text or keep it. To blank any other area, in every frame, drag over it in the large picture.</source>
        <translation>身份信息会被替换，扫描区域之外的内容全部遮盖。扫描区域上有文字的图像会暂缓导出，直到您遮盖或保留这些文字。要在所有帧中遮盖其他区域，请在大图上拖动框选。</translation>
    </message>
    <message>
        <source>%1 · image %2</source>
        <translation>%1 · 图像 %2</translation>
    </message>
    <message>
        <source>Blank the text of &amp;all</source>
        <translation>遮盖全部图像的文字(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Blank the text</source>
        <translation>遮盖文字(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Keep the text</source>
        <translation>保留文字(&amp;K)</translation>
    </message>
    <message>
        <source>You have read it, and it identifies nobody</source>
        <translation>您已阅读，且它不会暴露任何人的身份</translation>
    </message>
    <message>
        <source>&amp;Undo blanking</source>
        <translation>撤销遮盖(&amp;U)</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新的或空的文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Where to put the export</source>
        <translation>导出位置</translation>
    </message>
    <message>
        <source>Research export</source>
        <translation>研究导出</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Left out: no scan area was found, so its text cannot be blanked</source>
        <translation>已排除：未找到扫描区域，无法遮盖其文字</translation>
    </message>
    <message>
        <source>Seen: %1 of %2 · held back: %3 · left out: %4</source>
        <translation>已查看：%1 / %2 · 暂缓：%3 · 排除：%4</translation>
    </message>
    <message>
        <source>Take back in (Space)</source>
        <translation>重新纳入（空格）</translation>
    </message>
    <message>
        <source>Leave out (Space)</source>
        <translation>排除（空格）</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Images written to %1: %2. Left out: %3.</source>
        <translation>已写入 %1 的图像：%2 幅。已排除：%3 幅。</translation>
    </message>
    <message>
        <source>The table that leads back to the patients, which is not to be shared: %1</source>
        <translation>可追溯患者身份的对照表（不得共享）：%1</translation>
    </message>
</context>
<context>
    <name>sonograde::Exporter</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported. Look it over for text on the scan before you share it.</source>
        <translation>已导出。共享前请检查扫描区域上是否有文字。</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>动态图像</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>sonograde::Filmstrip</name>
    <message>
        <source>Images by view</source>
        <translation>按切面排列的图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>切面 %1</translation>
    </message>
    <message>
        <source>No box</source>
        <translation>未框选</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation>建议：%1</translation>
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
        <translation>无法读取</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>动态图像</translation>
    </message>
</context>
<context>
    <name>sonograde::FindingsView</name>
    <message>
        <source>The saved report has the rest of this table.</source>
        <translation>此表的其余部分见保存的报告。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Drag along a curve to try another threshold.</source>
        <translation>沿曲线拖动可尝试其他阈值。</translation>
    </message>
    <message>
        <source>Click a point to open its study.</source>
        <translation>单击数据点可打开对应的检查。</translation>
    </message>
    <message>
        <source>Positive from %1
Sensitivity %2 · specificity %3
PPV %4 · NPV %5</source>
        <translation>阳性起始值 %1
敏感度 %2 · 特异度 %3
PPV %4 · NPV %5</translation>
    </message>
</context>
<context>
    <name>sonograde::FolderQuestion</name>
    <message>
        <source>Yes, a patient a folder</source>
        <translation>是，每个文件夹一例患者</translation>
    </message>
    <message>
        <source>No, a patient a picture</source>
        <translation>否，每张图片一例患者</translation>
    </message>
    <message>
        <source>Folders of plain pictures: %L1. Is each of one patient? If a folder holds several patients&apos; series, import a manifest that names them.</source>
        <translation>普通图片文件夹：%L1 个。每个文件夹是否只属于一例患者？若某个文件夹含有多例患者的图像序列，请导入注明患者的清单。</translation>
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
        <translation>待标注图像</translation>
    </message>
</context>
<context>
    <name>sonograde::HospitalCommands</name>
    <message>
        <source>Search a PACS…</source>
        <translation>查询 PACS…</translation>
    </message>
    <message>
        <source>Send what is queued for a PACS…</source>
        <translation>发送 PACS 待发内容…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
</context>
<context>
    <name>sonograde::ImagePane</name>
    <message>
        <source>Pause to see attention, steps and measurements.</source>
        <translation>暂停后可查看关注区域、处理步骤和测量值。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>关注区域</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset brightness and contrast</source>
        <translation>重置亮度和对比度</translation>
    </message>
    <message>
        <source>Draw the box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation>测量距离</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Place the hepatorenal regions</source>
        <translation>放置肝肾感兴趣区</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Correct the split or the scan area</source>
        <translation>修正分割线或扫描区域</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>One beam or two</source>
        <translation>切换单/双扫描区域</translation>
    </message>
    <message>
        <source>change split</source>
        <translation>更改分割</translation>
    </message>
    <message>
        <source>Remove the tool&apos;s mark</source>
        <translation>移除此工具的标记</translation>
    </message>
    <message>
        <source>remove mark</source>
        <translation>移除标记</translation>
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
        <translation>强</translation>
    </message>
    <message>
        <source>draw box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>place region</source>
        <translation>放置感兴趣区</translation>
    </message>
    <message>
        <source>correct scan area</source>
        <translation>修正扫描区域</translation>
    </message>
    <message>
        <source>Image %1, held</source>
        <translation>图像 %1（已固定）</translation>
    </message>
    <message>
        <source>This sign could not be measured in this image.</source>
        <translation>无法在此图像中测量该征象。</translation>
    </message>
</context>
<context>
    <name>sonograde::ImportSummary</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No ultrasound images were found</source>
        <translation>未找到超声图像</translation>
    </message>
    <message numerus="yes">
        <source>%n new study(s)</source>
        <translation>
            <numerusform>新增 %n 次检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) imported</source>
        <translation>
            <numerusform>已导入 %n 幅图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) already in the library</source>
        <translation>
            <numerusform>%n 幅图像已在检查库中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n 个文件无法读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) not used</source>
        <translation>
            <numerusform>%n 个其他文件未使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. &quot;sonograde inspect&quot; lists them all.</source>
        <translation>
            <numerusform>另有 %n 个。可用“sonograde inspect”列出全部。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::JobBoard</name>
    <message>
        <source>Training: %1</source>
        <translation>训练：%1</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Test of a model</source>
        <translation>模型测试</translation>
    </message>
    <message>
        <source>Job %1 · %2</source>
        <translation>任务 %1 · %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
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
        <translation>失败</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>%1 left in this step</source>
        <translation>本步骤剩余时间：%1</translation>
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
        <translation>继续</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation>暂无任务</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>A job goes on when the window is closed. Those started with the runner show here too.</source>
        <translation>关闭窗口后任务仍会继续运行。通过命令行程序启动的任务也显示在此处。</translation>
    </message>
    <message>
        <source>The images are scored. Evaluate gives the accuracy, leaving out any patient that the model was trained on.</source>
        <translation>图像已评分。“评估”会给出准确度，并排除模型训练时用过的患者。</translation>
    </message>
</context>
<context>
    <name>sonograde::LearningCurves</name>
    <message>
        <source>Learning curves</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Error on held-out patients</source>
        <translation>留出患者的误差</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
</context>
<context>
    <name>sonograde::LibraryCommands</name>
    <message>
        <source>Get public cases…</source>
        <translation>获取公开病例…</translation>
    </message>
    <message>
        <source>Copy imported files into the library</source>
        <translation>将导入的文件复制到检查库</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import a folder of studies</source>
        <translation>导入检查文件夹</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Import images, clips or a ZIP</source>
        <translation>导入图像、动态图像或 ZIP</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>打开演示数据</translation>
    </message>
    <message>
        <source>Score the unscored studies</source>
        <translation>为未评分的检查评分</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>备份检查库…</translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation>选择备份的保存位置</translation>
    </message>
    <message>
        <source>The backup is in %1, and has been checked.</source>
        <translation>备份位于 %1，已通过校验。</translation>
    </message>
    <message>
        <source>Verify the library</source>
        <translation>校验检查库</translation>
    </message>
    <message>
        <source>The library in %1 is sound.</source>
        <translation>%1 中的检查库完好。</translation>
    </message>
    <message>
        <source>Open another library…</source>
        <translation>打开其他检查库…</translation>
    </message>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation>选择检查库、备份或空文件夹</translation>
    </message>
    <message numerus="yes">
        <source>Choose where to put %n study(s), with their identities</source>
        <translation>
            <numerusform>选择 %n 次检查（含身份信息）的保存位置</numerusform>
        </translation>
    </message>
    <message>
        <source>The studies are in %1. They identify their patients.</source>
        <translation>检查位于 %1，其中含有可识别患者身份的信息。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found. The details say what to do.</source>
        <translation>
            <numerusform>发现 %n 个问题。处理方法见详细信息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Studies: %L1. Images: %L2.</source>
        <translation>检查：%L1 次。图像：%L2 幅。</translation>
    </message>
    <message>
        <source>Images that were left in place, and have no copy: %L1.</source>
        <translation>保留在原位置且没有副本的图像：%L1 幅。</translation>
    </message>
</context>
<context>
    <name>sonograde::MainWindow</name>
    <message>
        <source>That changed a study. Review shows which.</source>
        <translation>该操作更改了一次检查，可在“阅片”页查看是哪一次。</translation>
    </message>
    <message>
        <source>The chart is in the playlist. F5 presents it.</source>
        <translation>图表已加入播放列表。按 F5 放映。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Your latest changes are not saved.</source>
        <translation>您最近的更改尚未保存。</translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation>不保存并退出</translation>
    </message>
    <message>
        <source>Add to the playlist</source>
        <translation>加入播放列表</translation>
    </message>
    <message>
        <source>add to the playlist</source>
        <translation>加入播放列表</translation>
    </message>
    <message numerus="yes">
        <source>The playlist has %n item(s). F5 presents it.</source>
        <translation>
            <numerusform>播放列表中有 %n 项。按 F5 放映。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export studies, with their identities…</source>
        <translation>导出检查（含身份信息）…</translation>
    </message>
    <message>
        <source>Export for research…</source>
        <translation>导出用于研究…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Use another model…</source>
        <translation>使用其他模型…</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>选择模型文件夹</translation>
    </message>
    <message>
        <source>Use the bundled models</source>
        <translation>使用内置模型</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>检查(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation>研究(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>模型说明卡</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation>关于 Sonograde</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>阅片</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
</context>
<context>
    <name>sonograde::ModelsPane</name>
    <message>
        <source>Use for its task</source>
        <translation>启用此模型</translation>
    </message>
    <message>
        <source>Use as the gate…</source>
        <translation>用作图像筛选模型…</translation>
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
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>选择模型文件夹</translation>
    </message>
    <message>
        <source>Test on my library</source>
        <translation>用我的检查库测试</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>bundled</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>IN USE</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>PROPOSES LABELS</source>
        <translation>提供标签建议</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Use to propose labels</source>
        <translation>用于提供标签建议</translation>
    </message>
    <message>
        <source>%1 now proposes labels on the Annotate page. Results do not change.</source>
        <translation>%1 现在会在“标注”页提供标签建议。结果不会改变。</translation>
    </message>
    <message>
        <source>%1 is now the model for: %2.</source>
        <translation>现已将 %1 用作以下用途的模型：%2。</translation>
    </message>
    <message>
        <source>The gate decides which images count towards every liver result. A good image that it turns away is left out.</source>
        <translation>图像筛选模型决定哪些图像计入每个肝脏结果。被它拒绝的合格图像将不被纳入。</translation>
    </message>
    <message>
        <source>In use now, %1</source>
        <translation>当前使用的模型，%1</translation>
    </message>
    <message>
        <source>Instead, %1</source>
        <translation>替换后的模型，%1</translation>
    </message>
    <message>
        <source>Each was measured on its own images.</source>
        <translation>两者分别在各自的图像上测量。</translation>
    </message>
    <message>
        <source>Use as the gate</source>
        <translation>用作图像筛选模型</translation>
    </message>
    <message>
        <source>Choose where to put the model</source>
        <translation>选择模型的保存位置</translation>
    </message>
    <message>
        <source>The model is in %1.</source>
        <translation>模型位于 %1。</translation>
    </message>
    <message>
        <source>Remove the model %1? Results that it gave are kept.</source>
        <translation>要移除模型 %1 吗？它已给出的结果将予以保留。</translation>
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
        <translation>查询</translation>
    </message>
    <message>
        <source>Open what arrived</source>
        <translation>打开已收到的内容</translation>
    </message>
    <message>
        <source>&amp;Retrieve</source>
        <translation>调取(&amp;R)</translation>
    </message>
    <message>
        <source>Search a PACS</source>
        <translation>查询 PACS</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>患者 ID</translation>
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
        <translation>检查号</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象数</translation>
    </message>
    <message>
        <source>Matching studies</source>
        <translation>匹配的检查</translation>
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
        <translation>患者姓名(&amp;N)</translation>
    </message>
    <message>
        <source>Patient &amp;ID</source>
        <translation>患者 ID(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Accession</source>
        <translation>检查号(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日期(&amp;D)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在查询…</translation>
    </message>
    <message>
        <source>No ultrasound study matches.</source>
        <translation>没有匹配的超声检查。</translation>
    </message>
    <message>
        <source>Studies found: %1.</source>
        <translation>找到 %1 次检查。</translation>
    </message>
    <message>
        <source>Retrieving %1…</source>
        <translation>正在调取 %1…</translation>
    </message>
</context>
<context>
    <name>sonograde::PresentPage</name>
    <message>
        <source>Choose cases to present</source>
        <translation>选择要放映的病例</translation>
    </message>
    <message>
        <source>Press L on an image in Review, or on studies in the list, to add them to the playlist.
The room sees the scan alone: no name, date or screen text.</source>
        <translation>在“阅片”页的图像上或列表中的检查上按 L，即可加入播放列表。
观众只会看到扫描区域：不含姓名、日期或屏幕文字。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>No identifying text shows</source>
        <translation>没有可识别身份的文字</translation>
    </message>
    <message>
        <source>Text shows: never use this image</source>
        <translation>有文字：永不使用此图像</translation>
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
        <translation>上一张幻灯片</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张幻灯片</translation>
    </message>
    <message>
        <source>Present from this slide</source>
        <translation>从此幻灯片开始放映</translation>
    </message>
    <message>
        <source>Export this slide…</source>
        <translation>导出此幻灯片…</translation>
    </message>
    <message>
        <source>Export all slides…</source>
        <translation>导出全部幻灯片…</translation>
    </message>
    <message>
        <source>Export this clip with attention…</source>
        <translation>导出此动态图像（含关注区域）…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>播放列表</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未核查</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>病例 %1</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Result changed</source>
        <translation>结果已改变</translation>
    </message>
    <message>
        <source>Check this case before presenting: is any name, number or date written over the scan? Watch a clip to its end.</source>
        <translation>放映前请核查此病例：扫描区域上是否有姓名、编号或日期？动态图像须完整看完。</translation>
    </message>
    <message>
        <source>This is what the room will see. PgDn steps on, B blanks the screen, and Esc comes back here.</source>
        <translation>这就是观众将看到的画面。按 PgDn 前进，按 B 黑屏，按 Esc 返回此处。</translation>
    </message>
    <message>
        <source>This case cannot be shown, and is left out. Open it in Review to see why.</source>
        <translation>此病例无法显示，已排除。请在“阅片”页打开以查看原因。</translation>
    </message>
    <message>
        <source>This case&apos;s result has changed since you checked it, because its model, marks or images have. Look at its slides again.</source>
        <translation>自您核对以来，此病例的模型、标记或图像有变动，结果也随之改变。请重新查看其幻灯片。</translation>
    </message>
    <message>
        <source>Text over this scan has been blacked out. Check that none is left, and watch a clip to its end.</source>
        <translation>此扫描区域上的文字已被遮盖。请确认没有遗漏，并将动态图像看完。</translation>
    </message>
    <message>
        <source>Press L on another of its images in Review.</source>
        <translation>请在“阅片”页中该病例的另一幅图像上按 L。</translation>
    </message>
    <message>
        <source>This case is left out, because its study was moved to the bin.</source>
        <translation>此病例未纳入，因为其检查已移到回收站。</translation>
    </message>
    <message>
        <source>Keep it, with this result</source>
        <translation>保留，并采用此结果</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>第 %1 张幻灯片，共 %2 张</translation>
    </message>
</context>
<context>
    <name>sonograde::ProofGrid</name>
    <message>
        <source>Left out: text over the scan</source>
        <translation>已排除：扫描区域上有文字</translation>
    </message>
    <message>
        <source>Its text is kept</source>
        <translation>其文字予以保留</translation>
    </message>
    <message>
        <source>Held back: text over the scan</source>
        <translation>已暂缓：扫描区域上有文字</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图总览</translation>
    </message>
</context>
<context>
    <name>sonograde::ProofPane</name>
    <message>
        <source>The image as it would be exported</source>
        <translation>图像导出后的样子</translation>
    </message>
</context>
<context>
    <name>sonograde::QuestionForm</name>
    <message>
        <source>Liver: accuracy</source>
        <translation>肝脏：准确性</translation>
    </message>
    <message>
        <source>Liver: repeatability</source>
        <translation>肝脏：重复性</translation>
    </message>
    <message>
        <source>Liver: two scanners</source>
        <translation>肝脏：两台超声仪</translation>
    </message>
    <message>
        <source>Gallbladder: accuracy</source>
        <translation>胆囊：准确性</translation>
    </message>
    <message>
        <source>Gallbladder: readers</source>
        <translation>胆囊：阅片者</translation>
    </message>
    <message>
        <source>ROC of any score</source>
        <translation>任意评分的 ROC 分析</translation>
    </message>
    <message>
        <source>Bland–Altman of two columns</source>
        <translation>两列数据的 Bland–Altman 分析</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>金标准</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Mean by</source>
        <translation>取均值依据</translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation>亚组</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes, or 1</source>
        <translation>yes 或 1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
</context>
<context>
    <name>sonograde::ReaderCard</name>
    <message>
        <source>give own grade</source>
        <translation>给出本人分级</translation>
    </message>
    <message>
        <source>Your own grade</source>
        <translation>您的分级</translation>
    </message>
    <message>
        <source>Your own call</source>
        <translation>您的判断</translation>
    </message>
    <message>
        <source>%1, given before the model&apos;s</source>
        <translation>%1（在看到模型结果前给出）</translation>
    </message>
</context>
<context>
    <name>sonograde::ReportDialog</name>
    <message>
        <source>Version %1, signed by %2 on %3</source>
        <translation>第 %1 版，由 %2 于 %3 签署</translation>
    </message>
    <message>
        <source>d MMM yyyy, hh:mm</source>
        <translation>yyyy年M月d日 hh:mm</translation>
    </message>
    <message>
        <source>Save a signed version…</source>
        <translation>保存已签署版本…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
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
        <translation>签署</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Save as DICOM…</source>
        <translation>另存为 DICOM…</translation>
    </message>
    <message>
        <source>Choose where to put the DICOM results</source>
        <translation>选择 DICOM 结果的保存位置</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Send to PACS…</source>
        <translation>发送到 PACS…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Draft of version %1</source>
        <translation>第 %1 版草稿</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation>正在签署…</translation>
    </message>
</context>
<context>
    <name>sonograde::ResultPane</name>
    <message>
        <source>Confirm the proposed views</source>
        <translation>确认建议的切面</translation>
    </message>
    <message>
        <source>Show the uncalibrated score</source>
        <translation>显示未校准评分</translation>
    </message>
    <message>
        <source>Calibrate for this scanner…</source>
        <translation>针对此超声仪校准…</translation>
    </message>
    <message>
        <source>Reference values</source>
        <translation>参考标准结果</translation>
    </message>
    <message>
        <source>View</source>
        <translation>切面</translation>
    </message>
    <message>
        <source>Selected image</source>
        <translation>所选图像</translation>
    </message>
    <message>
        <source>Assign a view to all of them…</source>
        <translation>为这些图像统一指定切面…</translation>
    </message>
    <message>
        <source>write note</source>
        <translation>填写备注</translation>
    </message>
    <message>
        <source>Private note</source>
        <translation>私人备注</translation>
    </message>
    <message>
        <source>Scores by view group</source>
        <translation>各切面组评分</translation>
    </message>
    <message>
        <source>Probability, with a tick for each member</source>
        <translation>概率（每个成员模型对应一条短线）</translation>
    </message>
    <message>
        <source>Model: %1 (%2)</source>
        <translation>模型：%1（%2）</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Hepatorenal index %1</source>
        <translation>肝肾比值 %1</translation>
    </message>
    <message>
        <source>Signs %1</source>
        <translation>征象 %1</translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>成员模型：%1</translation>
    </message>
    <message>
        <source>Included by the reader, against the automatic check.</source>
        <translation>未通过自动核查，由阅片者纳入。</translation>
    </message>
    <message>
        <source>Its split or scan area was corrected by the reader.</source>
        <translation>其分割线或扫描区域已由阅片者修正。</translation>
    </message>
</context>
<context>
    <name>sonograde::ReviewPage</name>
    <message>
        <source>No study is open</source>
        <translation>未打开任何检查</translation>
    </message>
    <message>
        <source>Choose one from your library, or import one.</source>
        <translation>请从检查库中选择，或导入一次检查。</translation>
    </message>
    <message>
        <source>assign view</source>
        <translation>指定切面</translation>
    </message>
    <message>
        <source>Confirm the proposed views</source>
        <translation>确认建议的切面</translation>
    </message>
    <message>
        <source>confirm views</source>
        <translation>确认切面</translation>
    </message>
    <message>
        <source>The images are already cropped</source>
        <translation>图像已经裁剪</translation>
    </message>
    <message>
        <source>box whole images</source>
        <translation>框选整幅图像</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Include anyway</source>
        <translation>仍然纳入</translation>
    </message>
    <message>
        <source>Exclude this frame only</source>
        <translation>仅排除此帧</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>上一幅图像</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一幅图像</translation>
    </message>
    <message>
        <source>Export the picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export the clip with attention…</source>
        <translation>导出动态图像（含关注区域）…</translation>
    </message>
    <message>
        <source>exclude image</source>
        <translation>排除图像</translation>
    </message>
    <message>
        <source>include image</source>
        <translation>纳入图像</translation>
    </message>
</context>
<context>
    <name>sonograde::SamplesDialog</name>
    <message>
        <source>Public cohorts</source>
        <translation>公开队列</translation>
    </message>
    <message>
        <source>The bundled models were trained on these real cases. Each is fetched from its publisher into %1, checked, and added to your library. A download that is stopped goes on from where it was.</source>
        <translation>内置模型正是用这些真实病例训练的。每个队列都会从发布者处下载到 %1，经校验后加入您的检查库。中断的下载会从中断处继续。</translation>
    </message>
    <message>
        <source>Livers with a biopsy</source>
        <translation>有活检结果的肝脏</translation>
    </message>
    <message>
        <source>55 adults, with ten frames and a fat percentage each.</source>
        <translation>55 名成人，每人有十帧图像和脂肪百分比。</translation>
    </message>
    <message>
        <source>Infants&apos; gallbladders</source>
        <translation>婴儿胆囊</translation>
    </message>
    <message>
        <source>3,705 small pictures of 1,141 infants, of whom 330 have biliary atresia.</source>
        <translation>1,141 名婴儿的 3,705 张小图，其中 330 名患有胆道闭锁。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>I have it already…</source>
        <translation>我已有该文件…</translation>
    </message>
    <message>
        <source>Fetching the cohort…</source>
        <translation>正在获取队列…</translation>
    </message>
    <message>
        <source>The cohort&apos;s checksum is not the one that was expected. It may be damaged, or the expected value may be wrong: that was not taken from the publisher&apos;s own copy.</source>
        <translation>该队列的校验和与预期值不符。可能是文件已损坏，也可能是预期值有误：该值并非取自发布者自己的副本。</translation>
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
        <translation>评分</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>未能排除</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>还需 %1</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
</context>
<context>
    <name>sonograde::SendDialog</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send to a PACS</source>
        <translation>发送到 PACS</translation>
    </message>
    <message>
        <source>Version %1 of the report, exactly as it was signed.</source>
        <translation>报告的第 %1 版，与签署时完全一致。</translation>
    </message>
    <message>
        <source>Nobody has signed this report. It will be filed as an unverified draft.</source>
        <translation>本报告尚无人签署，将作为未经审核的草稿归档。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Objects that the archive has stored: %1.</source>
        <translation>存档服务器已存储的对象：%1 个。</translation>
    </message>
    <message>
        <source>Objects waiting in its queue: %1.</source>
        <translation>排队等待发送的对象：%1 个。</translation>
    </message>
</context>
<context>
    <name>sonograde::Session</name>
    <message>
        <source>label</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>sonograde::SingleView</name>
    <message>
        <source>The study&apos;s previous image</source>
        <translation>本次检查的上一幅图像</translation>
    </message>
    <message>
        <source>The study&apos;s next image</source>
        <translation>本次检查的下一幅图像</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>显示文字</translation>
    </message>
    <message>
        <source>Image %1 of %2. The up and down arrows show the others.</source>
        <translation>第 %1 幅图像，共 %2 幅。按上、下方向键查看其他图像。</translation>
    </message>
</context>
<context>
    <name>sonograde::SlideShow</name>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>sonograde::StatusBar</name>
    <message>
        <source>Job %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>NOT SAVED: still trying</source>
        <translation>未保存：仍在重试</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>sonograde::StudiesPage</name>
    <message>
        <source>Find a study</source>
        <translation>查找检查</translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation>清空回收站…</translation>
    </message>
    <message>
        <source>Import your first study</source>
        <translation>导入您的第一次检查</translation>
    </message>
    <message>
        <source>Drop a scanner&apos;s folder, DICOM files, pictures, clips or a ZIP anywhere in this window.
They are copied into your library, and nothing leaves this computer.</source>
        <translation>将超声仪的文件夹、DICOM 文件、图片、动态图像或 ZIP 拖放到此窗口的任意位置。
它们会被复制到您的检查库，任何数据都不会离开本机。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Search by name, ID, date or result</source>
        <translation>按姓名、ID、日期或结果搜索</translation>
    </message>
    <message>
        <source>Which studies</source>
        <translation>检查范围</translation>
    </message>
    <message>
        <source>All studies</source>
        <translation>全部检查</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Take out of the bin</source>
        <translation>从回收站还原</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>移到回收站</translation>
    </message>
    <message numerus="yes">
        <source>%n study(s). Double-click one to review it.</source>
        <translation>
            <numerusform>共 %n 次检查。双击即可阅片。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no studies here.</source>
        <translation>此处没有检查。</translation>
    </message>
    <message>
        <source>No study matches. Try fewer words.</source>
        <translation>没有匹配的检查。请减少关键词后重试。</translation>
    </message>
    <message>
        <source>Delete every study in the bin, with its images, marks and reports? This cannot be undone.</source>
        <translation>要删除回收站中的所有检查及其图像、标记和报告吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
</context>
<context>
    <name>sonograde::StudyHeader</name>
    <message>
        <source>change task</source>
        <translation>更改评估项目</translation>
    </message>
    <message>
        <source>Previous study</source>
        <translation>上一项检查</translation>
    </message>
    <message>
        <source>Next study</source>
        <translation>下一项检查</translation>
    </message>
    <message>
        <source>Yes, one study</source>
        <translation>是，同一次检查</translation>
    </message>
    <message>
        <source>No, a study each</source>
        <translation>否，各为一次检查</translation>
    </message>
    <message>
        <source>confirm one patient</source>
        <translation>确认为同一患者</translation>
    </message>
    <message>
        <source>These pictures share only a folder. Are they all of one patient?</source>
        <translation>这些图片只是位于同一文件夹。它们都属于同一患者吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n 幅图像</numerusform>
        </translation>
    </message>
    <message>
        <source>IN THE BIN</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
</context>
<context>
    <name>sonograde::StudyList</name>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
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
        <translation>超声仪</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>阅片</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>尚未评分</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>sonograde::TrainPage</name>
    <message>
        <source>New training</source>
        <translation>新建训练</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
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
        <translation>开始训练</translation>
    </message>
    <message>
        <source>A sample of each class</source>
        <translation>各类别的样例</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核查</translation>
    </message>
    <message>
        <source>The labels in my library</source>
        <translation>我的检查库中的标签</translation>
    </message>
    <message>
        <source>A manifest…</source>
        <translation>清单…</translation>
    </message>
    <message>
        <source>All, or words to match</source>
        <translation>全部，或输入关键词筛选</translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation>按训练方案</translation>
    </message>
    <message>
        <source>A GPU, if there is one</source>
        <translation>GPU（如有）</translation>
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
        <translation>选择队列的清单</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>训练方案</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>其他设置</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Model&apos;s name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>Check the cohort to see its classes, a sample of its images, and how long training will take.</source>
        <translation>核查队列，即可查看其类别、图像样例和训练所需时间。</translation>
    </message>
    <message>
        <source>This cannot be trained yet.</source>
        <translation>目前还无法训练。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Ready: %n image(s), split by patient.</source>
        <translation>
            <numerusform>就绪：%n 幅图像，按患者划分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Patients of each class: %1</source>
        <translation>各类别患者数：%1</translation>
    </message>
    <message>
        <source>It will take %1 on %2.</source>
        <translation>在 %2 上预计用时：%1。</translation>
    </message>
    <message>
        <source>Images left out: %1. The first: %2</source>
        <translation>已排除图像：%1 幅。第一幅：%2</translation>
    </message>
</context>
<context>
    <name>sonograde::TrendChart</name>
    <message>
        <source>Earlier studies, on this scanner</source>
        <translation>此超声仪上的既往检查</translation>
    </message>
    <message>
        <source>Down %1 since %2.</source>
        <translation>较 %2 下降 %1。</translation>
    </message>
    <message>
        <source>Up %1 since %2.</source>
        <translation>较 %2 上升 %1。</translation>
    </message>
    <message>
        <source>This model&apos;s repeatability is not known, so that may be chance.</source>
        <translation>此模型的重复性未知，因此该变化可能是偶然的。</translation>
    </message>
    <message>
        <source>That is more than repeating the scan would explain.</source>
        <translation>该变化超出了重复扫查所能解释的范围。</translation>
    </message>
    <message>
        <source>That is within what repeating the scan would explain.</source>
        <translation>该变化在重复扫查所能解释的范围内。</translation>
    </message>
</context>
<context>
    <name>sonograde::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>图像查看器</translation>
    </message>
</context>
<context>
    <name>sonograde::Workspace</name>
    <message>
        <source>move to the bin</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>separate pictures</source>
        <translation>拆分图片</translation>
    </message>
</context>
</TS>
