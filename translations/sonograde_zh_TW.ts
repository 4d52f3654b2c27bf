<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CardText</name>
    <message>
        <source>Accuracy on patients it was not trained on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right viewpoint for %1 of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact grade for %1 of patients, and within one grade for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Among the %n patient(s) who got a grade, those figures are %1 and %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mild, moderate and severe from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>histology, pdff, reader or reader-after-model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a file in the model&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one network or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same for every member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three rising scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a to f, LLL, RLL, LKC or SC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 0 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path of an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame number, counted from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given, since folds are split by patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a to f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given, since folds are split by it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written as KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key of the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folds or all, for several backbones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false, unless the recipe only probes a bundled model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above 0 and at most 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 or more, to fit a threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probability, unless --threshold is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three rising percentages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>histology, unless there is a grade or --fat-cutoffs is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given, since this patient has several studies on one scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column with at most 30 different values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number in at least one row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a computer&apos;s name or IPv4 address, without a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to 65535</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>called AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calling AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C-MOVE port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to 3600 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given together with its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on, for a certificate to be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a saved archive, unless --host, --port and --called-ae are given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not speak TLS on this port, or wants a certificate of ours that it trusts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no SOP class or instance UID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most 64 characters, without a backslash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date such as 2024-03-31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no later than the last date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given, for C-MOVE over TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study UID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digits and dots, at most 64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS could not be set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of the certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gallbladder, for an experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 5-fold, 5-all or single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two or more, for --mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column with two values or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the archive says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its palette cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame does not match its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its picture cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its video is cut short, or in an unknown codec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its database is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to 256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to the number of stages, and 1 for VGG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 1 to 64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 32 to 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 0 to 0.25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 16 to 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intraclass correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ROC curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quantile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written with a decimal point and no thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written with a decimal comma like the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes or no, or 1 or 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none for a head of classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given a probe, tuning or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one or more numbers above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one that no other archive has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video could not be encoded, or the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Qualifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallbladder box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this a plain view of the liver that could be graded?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where was the probe?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fatty is this study&apos;s liver?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box round the gallbladder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does this infant have biliary atresia?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: another organ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: poor image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: Doppler or M-mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gallbladder is not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Model card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom about the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan, or use the chosen tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sonograde %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grades fatty liver from B-mode ultrasound, after Li et al., World Journal of Gastroenterology, 2022, and helps assess jaundiced infants for biliary atresia, after Zhou et al., Nature Communications, 2021.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, LibTorch, OpenCV, DCMTK, VTK, QCustomPlot and Eigen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no intervals or tests, since some patients have several pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC, absolute agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC, consistency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa, linear weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa, quadratic weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest, regressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest, regressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias is the mean difference, and the limits of agreement, bias ± 1.96 SD, are where 95% of differences lie; they are not a confidence interval (Bland and Altman 1999). Figures in brackets are 95% confidence intervals, by Student&apos;s t, with variances from resampling patients where one gives several pairs. For regression-based limits, the difference and then the absolute residual were regressed on the mean by polynomials of degree %1, and the latter scaled by 1.96·√(π/2). Their extremes over the observed range have percentile intervals from %2 resamples of patients. An extreme is biased outwards and its interval can cover less than 95%, so the constant limits stand beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement of %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regression of the limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bland–Altman analysis of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression-based limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias of %1 is %2, and 95% of differences lie between %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICCs are two-way, for single measurements (McGraw and Wong). Spearman&apos;s interval is Bonett and Wright&apos;s, and kappa&apos;s is Fleiss, Cohen and Everitt&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps that a reader found on the gallbladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps whose peak lay in the reader&apos;s box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crop is barely larger than the box, so only the excess over chance means anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images: %1, of %2 infants, %3 of whom have biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of fold, by single networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved patients, by the whole model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reader&apos;s AUC is the mean of their sensitivity and specificity, and they are compared with the model on the cases that they read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reader with the model is positive if either is. Sensitivities and specificities are compared by McNemar&apos;s exact test, and agreement is Cohen&apos;s kappa, both on patients&apos; votes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 + model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P compares an AUC with that of the first row for the same cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC of %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: AUC %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: AUC %2, sensitivity %3, specificity %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded patients (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement on patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients that only one got right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy for biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and readers, for biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient, vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient, one image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image is called biliary atresia at a score of %1 or more, and the frames of one clip are averaged into one image. A patient&apos;s vote is the majority of their images, a tie counting as disease (Zhou et al. 2021), and their score for the ROC curve is the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patient&apos;s one image is the one marked as selected, or else the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No image is marked as selected, so a patient&apos;s one image is the first in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy of the liver score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies: %1, of %2 patients. By the reference: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The complete setting, with all four view groups,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images, with the frames of one loop averaged first, and All View Groups is the mean of a study&apos;s groups (Li et al. 2022). In the individual setting, each group is evaluated on the studies that have %1 images of it, and All View Groups on every study. The complete setting keeps only studies that have %1 images of all four. Thresholds maximise Youden&apos;s index on these same studies, so the figures at them are optimistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fat ≥ %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Individual setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by view group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC of %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: AUC %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation with fat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation with the grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman&apos;s correlation with the reference: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fat (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score against the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies that the model graded: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All View Groups, at the model&apos;s own cut-offs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC of graded studies for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded studies: %1 of %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s grade, against the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each patient&apos;s first graded study, the grade is exact for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa with quadratic weights is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against FibroScan CAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the studies that have a CAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC of CAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC of %1 for %2, where CAP is known,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mild, moderate and severe steatosis start at %1%, %2% and %3% fat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference is the grade given in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table names no reference, so its fat was taken as histological.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a study of %1 qualifying images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All View Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repeatability coefficient for means of k images is 1.96·√(2/k)·s, where s is the standard deviation of a view group&apos;s image scores within a study, corrected for small samples (c4). Frames of one loop count as one image, and one study of each patient was drawn at random. For All View Groups, s is that of the mean of one image from each of the study&apos;s groups. As in Li et al. 2022, s was regressed on the mean score by a cubic, whose maximum over the observed range is reported. Figures in brackets are 95% percentile intervals from %1 resamples of patients. A maximum is biased upwards and its interval can cover less than 95%, so the pooled coefficient stands beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement between scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing two scanners, each with %1 images of a view group on one day,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A view group&apos;s score is the mean of its images. Studies of one patient on two scanners were paired, on the same date where dates are given, for the groups of which both have at least %1 images. Differences are of the scanners in alphabetical order. Agreement is the share of differences within the group&apos;s maximum repeatability coefficient (RC) for three images, from these same studies; with under ten patients, the pooled one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias and limits of agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repeatability of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean score of the two scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference in score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, All View Groups: bias %2, limits of agreement %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By pair of scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeatability of the liver score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeatability, which takes separate acquisitions of one view group and not frames of one loop,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum repeatability coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooled repeatability coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maximum coefficient of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With three images of each view group, 95% of repeated All View Groups scores differ by less than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the least repeatable score, that figure is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher score always means positive, and a case is called positive at or above a threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores were first averaged by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two scores are compared on the cases that have both. Operating points other than a given threshold were chosen on these same cases, so their figures are optimistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Youden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity ≥ %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specificity ≥ %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Areas under the curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operating points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AUC of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference in AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison of %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons, on the same cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons between subgroups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PPV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures in brackets are 95% confidence intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of AUCs are percentile intervals, and comparisons are z tests, from %1 resamples of patients, stratified by class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of AUCs are exact binomial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of AUCs are DeLong&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUCs are compared by DeLong&apos;s two-sided test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proportions have Clopper–Pearson intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a patient gives several cases, AUC intervals and tests come from %1 resamples of patients, and proportions are given the effective sample size that those resamples imply (Korn and Graubard).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases from one patient were treated as independent, which makes the intervals too narrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands on ROC curves are pointwise, from %1 resamples of patients. P values are not adjusted for multiple comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case is positive when %1 is at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case is positive when %1 is %2, and negative when it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ensembles and backbones, compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A k-fold model averages k networks, each trained without one of k folds of patients; an n-all model averages n networks trained on all of them; a mixed model has one network of each backbone. None saw any of the patients that they were tested on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images that each model was trained and tested on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained under one condition, tested under another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value of %1 was tested with a model trained only on patients who have no image under that value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sonograde %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>This image has no score, and so no attention map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attention map is empty: nothing here stood out to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour shows what raised the score, on one scale for all images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs of biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour shows what member %1 took for signs against biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full. What was stored before is safe. Free some space, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or add --force to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2. Check the connection, or download it elsewhere and give its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not match its checksum: it is damaged or has been changed. Get a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting called %1. The choices there are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was made by a newer Sonograde. Update Sonograde to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before it finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short, as happens when a copy is interrupted. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a DICOM, PNG, JPEG, BMP, TIFF, AVI, MP4 or ZIP file. Export it in one of those formats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stored in a way that Sonograde cannot decode (%2). Export it uncompressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 megapixels a frame. Export it at the scanner&apos;s own size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too many frames: the limit is %2. Export a shorter clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has sequences nested more than %2 deep, which no scanner writes. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: reading it takes more than %2 MB of memory. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 data elements, which no scanner writes. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the limits are %2 files, %3 GB in all and %4 GB a file, packed at most %5 to 1. Unpack it and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an archive inside an archive. Unpack the outer one and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is protected by a password. Unpack it and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: it crashed the decoder. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took more than %2 seconds to read. Copy it to a local disk, or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decoder %1 could not be started. Install Sonograde again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was opened. Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no frame %2: its frames are numbered 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds several files. Name one image or clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not ultrasound: its modality is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a report or another document, not an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the index of the files beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a result that Sonograde made, and is never scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the same image as %2, and counts once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no library in %1. Import a study first, or name another folder with --library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds other files, and no library. Choose a library&apos;s folder, or a new or empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library in %1 is damaged (%2). Keep that folder, and open a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has kept the library in %1 busy for over %2 seconds. Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no study %1. &quot;sonograde library list&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is missing. Import the study again, or open a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study %1: the library&apos;s copy of %2 is damaged. Import the study again, or open a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study %1: %2 was left in place, and has since been moved or changed. Import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds files. Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study was changed by another program meanwhile. Look at it again, then repeat this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region reaches outside the scan area. Move it onto tissue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two regions lie in different beams. Place both in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two regions overlap. Place one in the liver, and one in the cortex of the kidney.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much of a region is pure black or pure white, so its brightness cannot be measured. Move it, or scan again at another gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image cannot be shown without its text: no scan area was found in it, or it is not an ultrasound image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image is marked as showing text over the scan, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: its content cannot be cleaned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: no ultrasound scan area was found in it, so its text cannot be blanked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: it is marked as showing text over the scan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must not lie inside the output folder %2, which is to be shared. Choose another place for one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a de-identification key. Restore it from a backup: a new key gives every patient a new pseudonym.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not come from DICOM, so there is no patient or study to file a result under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one study, and %2 were found. Name one study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No archive is called %1. Give its host, port and AE title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 cannot be reached: %2. Check its host and port, and the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 refused the connection: %2. Ask its administrator to check both AE titles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 did not answer within %2 seconds. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 broke off the connection. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 reported a failure: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 took %2, with a warning: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 does not offer %2. Ask its administrator to allow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to the archive %1 could be made: %2. Check its certificate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 does not offer TLS, so this connection is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 studies match. Only those are listed: narrow the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 has no study %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of the %2 objects of this study arrived. Retrieve it again before relying on a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects of other studies, which the archive sent and were refused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 cannot be opened to receive images: %2. Choose another, or use C-GET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects that are still queued for the archive %1: %2. They go with the next send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: a quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column called %2. Add it to the header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two columns called %2. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2 has more cells than the header. Put quotation marks round any value that contains the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3 is &quot;%4&quot;, but must be %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no rows under its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a workbook that Sonograde can read. Save it as XLSX, without a password, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the column %2 on several sheets: %3. Save the one you mean as a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB, once unpacked. Leave out the columns that are not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lines %2 and %3: %4 has a percent sign in one and could be a fraction in the other. Write them the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2 has no grade. Give a grade, or a fat_percent whose reference is histology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2 was graded after seeing a model&apos;s answer, so it cannot set cut-offs or measure accuracy. Remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two labels. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This training needs at least %1 patients, and has %2. Add patients or use fewer folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every patient has the same label, so there is nothing to learn. Add patients with other labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not exist. Rows whose file is missing: %4. Correct the paths, or add --skip-missing to leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few patients are labelled %1 for every fold to have some: there are %2. Add such patients, or use fewer folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some folds test no patient labelled %1: there are only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image under two patients. They are kept in one fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give the same image two labels. Correct or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no box_x, box_y, box_width and box_height. Add them, or add --cropped if the images are already cropped to the gallbladder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no box columns, so its images were taken as already cropped to the gallbladder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2 repeats an image of the training cohort. Test only on other patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2 has the name of a training patient. Test only on other patients; if this is another, give the test cohort&apos;s names a prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names several patients among the images of the study %2. Give each patient a folder, or use predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lines %2 and %3 give one study two values of %4. Correct one; if a patient was examined twice, tell the studies apart in a study column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration needs at least %1 patients of each grade. Still needed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 is for the %2 task, not the %3 task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be calculated: the cases are too few, or all alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be calculated: it needs cases of both classes, and has %2 positive and %3 negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy cannot be calculated: the reference grade is %1 for every study. If fat is written as a fraction, make it a percentage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no interval: that needs two patients of each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the same for every case, so it separates nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no test: the difference between the two does not vary from case to case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 separates the classes perfectly, so its interval has no width and overstates the certainty. The exact interval is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs at least %2 patients, and has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: it is not clear which value of %2 is positive (%3). Name it with --positive, or give --at-least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no row has %2 as its %3. Its values are: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out because %1 is missing: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a recipe file nor a built-in recipe (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a model folder nor a bundled model (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a sound safetensors file. Get a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit this network: %2 is missing or has another shape. Use matching weights, or set pretrained to nothing to start from random ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA device was found. Check the driver with nvidia-smi, or use --device cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA device can be used: this build has only the CPU&apos;s LibTorch. Use --device cpu, or run ./run build on a machine with an NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training ran out of memory. Lower training.tuning.batch_size (now %1) or network.input_size (now %2), or choose a smaller network.architecture, and train again with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss stopped being a number in epoch %1; the last sound checkpoint is kept. Lower training.tuning.learning_rate, and train again with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds a training run. Add --resume to continue it, or --force to start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds other files. Train into a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was started with another recipe or manifest. Resume it with the same ones, or train into a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another process is training in %1. Wait for it, or train into a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a job folder nor the number of a job. &quot;sonograde jobs&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job in %1 is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job in %1 could not be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter&apos;s threshold is set on patients who were labelled without proposals. That needs %1 of their images labelled as not qualifying, and has %2. Label more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No study here has a label that this task can use. Label some on the Annotate page, or import a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies left out because their label was given after seeing a model&apos;s answer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels left out because readers disagree and nobody has adjudicated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients left out because the model was trained on them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained on every one of these patients, so its scores for them say nothing about new ones. Evaluate the out-of-fold scores of its training instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ended without a word: it was killed, often for lack of memory, or the computer was restarted. It can be resumed from its last checkpoint. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images of this table are not on this computer, so its studies cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model to propose these labels yet. Label a few hundred images, train one on the Train page, and choose it for use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scan area was found in this image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image shows Doppler or M-mode. Only plain B-mode is scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not look like an ultrasound image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe was not in contact: there are no echoes below its face. Add gel and scan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little of this image is tissue. Scan again, with more of the liver in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not look like a view of the liver. If it is one, include it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gallbladder has not been boxed in this image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box lies outside the image, which is %1 by %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box is under %1 pixels across, too small to judge. A tiny gallbladder is itself a sign of biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tissue inside the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame repeats an earlier one, and counts once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlike the rest of the study, this image is outside what the model was trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded by the reader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model knows only simulated images and does not score real ones. Use the liver model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No image could be scored. Acquire plain B-mode images of the liver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gallbladder could be scored. Draw a box round it, or say that it was not seen. This does not exclude biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is for patients aged %1 or over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is for infants up to %1 days old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These images are unlike those the model was trained on: another scanner, preset or organ. To grade them, calibrate the model on labelled cases from this scanner (sonograde calibrate).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no grade cut-offs. Train it on a cohort that includes both no and severe steatosis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model did not do better than chance in its own cross-validation, so it gives no grade. Check its labels, and train it on more patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images without a view: %1. Assign a view to each, or exclude it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images whose view is only proposed: %1. Confirm or correct each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model grades only from these view groups: %1. Assign or acquire such a view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained without views, so none is validated for a grade. Train it with a view column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 images that the model needs. Acquire more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images point to grades that are not adjacent. Exclude poor images, or scan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gallbladder was not seen. That is itself a sign of biliary atresia: investigate further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The infant had been fed recently, so a negative cannot be given. Scan again after fasting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images that could not be read or judged: %1. A negative cannot be given until each is exported again, boxed again or excluded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No box looks enough like a gallbladder for a negative. Box more images; if the gallbladder cannot be found, that is itself a sign of biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip&apos;s frames were sampled, so the box may have missed the gallbladder. Choose the frames that show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ensemble&apos;s members disagree widely. Box more images, or ask a second reader. This does not exclude biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patient&apos;s age is unknown and was not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative does not exclude biliary atresia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vote is tied, and a tie counts as disease.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has seen only thumbnails, so each box is reduced to %1 by %1 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 pictures in this folder were taken as one patient&apos;s study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated study: no real patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images included against the automatic check: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of this study, or in its folder, that could not be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For research use. Not a medical device.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hepatorenal index: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Some letters are shown as boxes, since no font has them: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultrasound assessment of liver fat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultrasound assessment for biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed · version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DRAFT · not signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>female</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>male</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient not identified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Born</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive for biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative for biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result: gallbladder not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded: provisional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded: indeterminate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded: withheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gives no answer, so nothing is ruled in or out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive images: %1 of %2. Mean probability %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1 (95% of repeats: %2–%3). It is not a fat fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1. It is not a fat fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borderline: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s result, for a simulated study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames or beams left out: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pointer is the study&apos;s score. Each dot is an image that counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is an image&apos;s probability. The images vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader&apos;s conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader&apos;s own grade: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader&apos;s own call: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It differs from the model&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It differs from the model&apos;s: either being positive counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conclusion has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by %1, on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft: no reader has signed this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces version %1, signed on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores by view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores by view, which gave no grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* Not validated for this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance, image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour shows where the model looked. It is not a map of disease.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and its limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1 (%2), in Sonograde %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients trained on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention: weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the screen to the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the network looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the simulated demo studies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the library in this folder, and not your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score with this model: a folder or a bundled name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files, folders, a DICOMDIR or a ZIP to import and open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sonograde needs OpenGL 3.2 to show images, and this display has none. Install the graphics driver, or Mesa for software drawing. The command-line runner works without it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Liver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kidney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box round the whole gallbladder, with a little of the tissue about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the orange split, or the blue outline. V makes one beam two, or two one. Delete takes your correction back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to measure. It is in pixels unless both ends lie in one calibrated region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in the liver, clear of vessels. Drag instead to set the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now click in the cortex of the kidney, at the same depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hepatorenal index %1. Check that the regions lie at one depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hepatorenal index %1. Drag a region to move it, or its rim to resize both.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 · simulated result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallbladder not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive images: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader&apos;s call agrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reader&apos;s call differs: either being positive counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 (95% of repeats: %2–%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 on a scale of 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncalibrated score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borderline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mild</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver fat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifying images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images, out of fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients, out of fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved patients who were graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indeterminate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade withheld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a · Left lobe, longitudinal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b · Left lobe, transverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c · Right intercostal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d · Intercostal with kidney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e · Subcostal with kidney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f · Subcostal, hepatic veins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLL · Left liver lobe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RLL · Right liver lobe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LKC · Liver/kidney contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SC · Subcostal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No view assigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trimmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beam lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transferring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final diagnosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biopsy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2% fat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MRI fat fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steatosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mild steatosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moderate steatosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severe steatosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RLL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LKC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image as the scanner saved it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border and title bars, which carry patient text, are removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is everything that differs from the screen&apos;s background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest connected area, without text, scales or traces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canny edges of the scan area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue: the strongest Hough lines. Yellow ring: where two beams meet. Orange: the split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the network sees: a square for each beam, or for the box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not qualifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Activity</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::AnnotatePage</name>
    <message>
        <source>Import images to label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder of exports, or a manifest, on this page.
No model sees them until you ask, so your labels stay blind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements, to adjudicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only studies that match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the model propose the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a manifest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export images and labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the images, which identify their patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name above, and press Enter. Each label belongs to the reader who gave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more disagreements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the end of this queue. To make a model from these labels, go to Train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 in this queue · you have labelled %L3 of %L4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::AnswerPane</name>
    <message>
        <source>Accept the proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 agree on %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model proposes: %1. Enter accepts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model&apos;s answer for this study has been shown, so this label cannot train or test one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3, after a model)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM, hh:mm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ArchiveChooser</name>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an archive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No archive is set up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ArchiveDialog</name>
    <message>
        <source>Add an archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name or an IPv4 address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Our AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C-&amp;MOVE port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: retrieve by C-GET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to &amp;wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the archive offers it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;LS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;rusted certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our c&amp;ertificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the archive asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our private &amp;key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PEM file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling the archive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers, over TLS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::CalibrationGuide</name>
    <message>
        <source>1 of 3 · Labelled patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate for this scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has not seen images like these. Calibration fits it to your own patients from this scanner: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures that name no scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patient counts with a biopsy, or with a grade that a reader gave before seeing any score. Five of each grade is the least; more makes the cut-offs steadier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled studies with no views assigned: %1. The model will grade only from view groups that it has been calibrated on, so assign them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 of 3 · Calibrating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can close this. The job goes on, and shows on the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 of 3 · The cross-validated result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you use it, it takes the place of the present liver model. Studies from other scanners then get no grade.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Chart</name>
    <message>
        <source>1 − specificity (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias; its mean is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% limits of agreement, reaching %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% limits of agreement: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% confidence intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeatability coefficient, %1 images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic fit; its maximum is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooled: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::CineBar</name>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 · %3 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 · rate unknown, played at %3 a second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ConclusionPane</name>
    <message>
        <source>Write the conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark as reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your conclusion (I)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Deck</name>
    <message>
        <source>add to the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove from the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reorder the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark text over the scan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::EvaluatePage</name>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table of scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test a model on my library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the chart to the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the report, tables and charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundled liver model, out of fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundled gallbladder model, out of fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundled filter, on unseen sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: two simulated scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the column to compare the score against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ExportDialog</name>
    <message>
        <source>Go to the &amp;next unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have &amp;looked at every image, and none that is left shows a name, a number or a date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identities are replaced, and everything outside the scan area is blanked. Text that lies over the scan stays: mark each image that shows any. A clip is shown as the brightest of all its frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · image %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to put the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: no scan area was found, so its text cannot be blanked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows no text: take it back in (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows text: leave it out (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen: %1 of %2 · left out: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images written to %1: %2. Left out: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table that leads back to the patients, which is not to be shared: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Exporter</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported. Look it over for text on the scan before you share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There seems to be text over this scan, and it will be in the export. Read it: does it identify anyone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not: export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slides</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Filmstrip</name>
    <message>
        <source>Images by view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallbladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::FindingsView</name>
    <message>
        <source>The saved report has the rest of this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along a curve to try another threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point to open its study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive from %1
Sensitivity %2 · specificity %3
PPV %4 · NPV %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::FolderQuestion</name>
    <message>
        <source>Yes, a patient a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, a patient a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders of plain pictures: %L1. Is each of one patient? If a folder holds several patients&apos; series, import a manifest that names them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::GridView</name>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images to label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::HospitalCommands</name>
    <message>
        <source>Search a PACS…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send what is queued for a PACS…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ImagePane</name>
    <message>
        <source>Pause to see attention, steps and measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset brightness and contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the hepatorenal regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the split or the scan area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One beam or two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the tool&apos;s mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct scan area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1, held</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ImportSummary</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ultrasound images were found</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n new study(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) imported</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) already in the library</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) not used</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. &quot;sonograde inspect&quot; lists them all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::JobBoard</name>
    <message>
        <source>Training: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test of a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left in this step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::JobsPane</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job goes on when the window is closed. Those started with the runner show here too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::LearningCurves</name>
    <message>
        <source>Learning curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error on held-out patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::LibraryCommands</name>
    <message>
        <source>Copy imported files into the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a folder of studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import images, clips or a ZIP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score the unscored studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is in %1, and has been checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library in %1 is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a library, a backup or an empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Choose where to put %n study(s), with their identities</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The studies are in %1. They identify their patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found. The details say what to do.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Studies: %L1. Images: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images that were left in place, and have no copy: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::MainWindow</name>
    <message>
        <source>That changed a study. Review shows which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is in the playlist. F5 presents it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest changes are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit without them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add to the playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The playlist has %n item(s). F5 presents it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Export studies, with their identities…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for research…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the bundled models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sonograde</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ModelsPane</name>
    <message>
        <source>Use for its task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on my library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bundled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN USE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now the model for: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the model %1? Results that it gave are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::PacsDialog</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open what arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Retrieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search a PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Born</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family, Given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient&apos;s &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient &amp;ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ultrasound study matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrieving %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::PresentPage</name>
    <message>
        <source>Choose cases to present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press L on an image in Review, or on studies in the list, to add them to the playlist.
The room sees the scan alone: no name, date or screen text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No identifying text shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text shows: never use this image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this slide…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all slides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this clip with attention…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this case before presenting: is any name, number or date written over the scan? Watch a clip to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what the room will see. PgDn steps on, B blanks the screen, and Esc comes back here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case cannot be shown, and is left out. Open it in Review to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There seems to be text over this scan. Read it: does it identify anyone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press L on another of its images in Review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ProofGrid</name>
    <message>
        <source>Left out: text over the scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::QuestionForm</name>
    <message>
        <source>Liver: accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver: repeatability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver: two scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallbladder: accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallbladder: readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC of any score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bland–Altman of two columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ReaderCard</name>
    <message>
        <source>The gallbladder was not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The infant had not fasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hepatorenal index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change circumstances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give own grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, given before the model&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ReferenceForm</name>
    <message>
        <source>Biopsy fat, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biopsy grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MRI fat fraction, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAP, dB/m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final diagnosis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not stored: it must be a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ReportDialog</name>
    <message>
        <source>Version %1, signed by %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy, hh:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a signed version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as DICOM…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the DICOM results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to PACS…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft of version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ResultPane</name>
    <message>
        <source>Confirm the proposed views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the uncalibrated score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate for this scanner…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign a view to all of them…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores by view group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability, with a tick for each member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included by the reader, against the automatic check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its split or scan area was corrected by the reader.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ReviewPage</name>
    <message>
        <source>No study is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one from your library, or import one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assign view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the proposed views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images are already cropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box whole images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude this frame only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the clip with attention…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclude image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>include image</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::ScoreChart</name>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::SendDialog</name>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to a PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 of the report, with its measurements and key images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has signed this report. It will be filed as an unverified draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects that the archive has stored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects waiting in its queue: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Session</name>
    <message>
        <source>label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::SingleView</name>
    <message>
        <source>The study&apos;s previous image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s next image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1 of %2. The up and down arrows show the others.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::SlideShow</name>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::StatusBar</name>
    <message>
        <source>Job %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT SAVED: still trying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::StudiesPage</name>
    <message>
        <source>Find a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import your first study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a scanner&apos;s folder, DICOM files, pictures, clips or a ZIP anywhere in this window.
They are copied into your library, and nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, ID, date or result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out of the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n study(s). Double-click one to review it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no studies here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No study matches. Try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete every study in the bin, with its images, marks and reports? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::StudyHeader</name>
    <message>
        <source>change task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, one study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, a study each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm one patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pictures share only a folder. Are they all of one patient?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>IN THE BIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::StudyList</name>
    <message>
        <source>Patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::TrainPage</name>
    <message>
        <source>New training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::TrainingForm</name>
    <message>
        <source>Start training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels in my library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All, or words to match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver fat: quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifying filter: quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewpoints: quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia: small ensemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liver fat: as Li et al.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifying filter: as Li et al.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biliary atresia: as Zhou et al.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU, if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the cohort&apos;s manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s own settings, which train the whole network. They want a GPU, and thousands of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five small networks, trained on thumbnails of the boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a new head on a network that stays as it is. A few hundred images and a CPU will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cohort to see its classes, a sample of its images, and how long training will take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be trained yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ready: %n image(s), split by patient.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Patients of each class: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will take %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images left out: %1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::TrendChart</name>
    <message>
        <source>Earlier studies, on this scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down %1 since %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up %1 since %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model&apos;s repeatability is not known, so that may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than repeating the scan would explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is within what repeating the scan would explain.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sonograde::Workspace</name>
    <message>
        <source>move to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separate pictures</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
