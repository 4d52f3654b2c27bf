<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CardText</name>
    <message numerus="yes">
        <source>Among the %n patient(s) who got a grade, those figures are %1 and %2.</source>
        <translation>
            <numerusform>Among the %n patient who got a grade, those figures are %1 and %2.</numerusform>
            <numerusform>Among the %n patients who got a grade, those figures are %1 and %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation>
            <numerusform>%n patient</numerusform>
            <numerusform>%n patients</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MeasuresPane</name>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>about %n hour</numerusform>
            <numerusform>about %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::ImportSummary</name>
    <message numerus="yes">
        <source>%n new study(s)</source>
        <translation>
            <numerusform>%n new study</numerusform>
            <numerusform>%n new studies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) imported</source>
        <translation>
            <numerusform>%n image imported</numerusform>
            <numerusform>%n images imported</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) already in the library</source>
        <translation>
            <numerusform>%n image already in the library</numerusform>
            <numerusform>%n images already in the library</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n file could not be read</numerusform>
            <numerusform>%n files could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s) not used</source>
        <translation>
            <numerusform>%n other file not used</numerusform>
            <numerusform>%n other files not used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more. &quot;sonograde inspect&quot; lists them all.</source>
        <translation>
            <numerusform>And %n more. &quot;sonograde inspect&quot; lists them all.</numerusform>
            <numerusform>And %n more. &quot;sonograde inspect&quot; lists them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::LibraryCommands</name>
    <message numerus="yes">
        <source>Choose where to put %n study(s), with their identities</source>
        <translation>
            <numerusform>Choose where to put %n study, with its identity</numerusform>
            <numerusform>Choose where to put %n studies, with their identities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found. The details say what to do.</source>
        <translation>
            <numerusform>%n problem found. The details say what to do.</numerusform>
            <numerusform>%n problems found. The details say what to do.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::MainWindow</name>
    <message numerus="yes">
        <source>The playlist has %n item(s). F5 presents it.</source>
        <translation>
            <numerusform>The playlist has %n item. F5 presents it.</numerusform>
            <numerusform>The playlist has %n items. F5 presents it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::StudiesPage</name>
    <message numerus="yes">
        <source>%n study(s). Double-click one to review it.</source>
        <translation>
            <numerusform>%n study. Double-click to review it.</numerusform>
            <numerusform>%n studies. Double-click one to review it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::StudyHeader</name>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sonograde::TrainingForm</name>
    <message numerus="yes">
        <source>Ready: %n image(s), split by patient.</source>
        <translation>
            <numerusform>Ready: %n image, split by patient.</numerusform>
            <numerusform>Ready: %n images, split by patient.</numerusform>
        </translation>
    </message>
</context>
</TS>
