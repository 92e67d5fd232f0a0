// The lab's workers all at once, which is what the thread sanitizer is run on.

#include "app/panels/export_form.h"
#include "app/panels/exporter.h"
#include "app/panels/lab.h"
#include "app/panels/model_editor.h"
#include "app/panels/sweep_panel.h"
#include "core/mechanics/equations.h"
#include "tests/support.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace clab;
using namespace clab::testing;

class WorkersTest : public QObject {
    Q_OBJECT

private slots:
    void theNewestEditWinsWhileEverythingElseWorks() {
        const QTemporaryDir folder;
        Lab lab;
        lab.modelEditor()->show();
        lab.waitForResults();
        lab.sweep()->show();
        ExportForm form;
        form.lab = &lab;
        form.subject = ExportForm::Subject::Data;
        form.rate = "0.001";
        Exporter exporter;
        exporter.setProperty("form", QVariant::fromValue(&form));
        const QSignalSpy exported(&exporter, &Exporter::done);
        lab.waitForResults();
        exporter.write(folder.filePath("data.csv"));

        lab.modelEditor()->type(lab.modelEditor()->text().replace("mass = 1", "mass = 2"));
        lab.modelEditor()->show(); // which compiles it at once
        for (int edit = 1; edit <= 40; ++edit) {
            lab.parameters()->find("x0")->slide(edit / 20.0);
            QTest::qWait(2);
            lab.playback()->seek(edit / 10.0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!lab.modelEditor()->pending() && !lab.busy() && exported.size() == 1, 300000);
        QCOMPARE(lab.sweep()->progress(), 0); // it waits behind the editor
        lab.panels()->set(&Panels::editor, false);
        QTRY_VERIFY_WITH_TIMEOUT(!lab.sweep()->running(), 300000);
        const Recording& recording = lab.results()->recordings().front();
        VERIFY_NEAR(recording.channel(recording.equations().channelIndex("energy"))[0], 9.81 * 2, 1e-12);
        QCOMPARE(lab.sweep()->progress(), 1);
    }

    void anEditThatOvertakesTypingIsKept() {
        Lab lab;
        lab.modelEditor()->show();
        lab.waitForResults();
        const QString text = lab.modelEditor()->text() + "# typed\n";
        lab.modelEditor()->type(text);
        Experiment edited = lab.experiment();
        edited.set("x0", "0.25");
        lab.controller()->change([edited](Document& document) { document.edit(edited); });
        QTRY_VERIFY_WITH_TIMEOUT(!lab.modelEditor()->pending() && !lab.busy(), 300000);
        QCOMPARE(toQt(lab.experiment().model->description().source), text);
        QVERIFY(lab.experiment().settings == edited.settings);
    }

    void aPartThatEndsBeforeTheClockSaysThatItComputes() {
        Experiment swing = presetsOf(*findModel("pendulum")).front().experiment;
        swing.duration = 3e4;
        Lab lab;
        lab.open(swing, swing);
        lab.waitForResults();
        lab.playback()->setPlaying(false);
        lab.playback()->seek(2.9e4);
        lab.waitForResults();
        std::vector<double> progress;
        QObject receiver;
        connect(&lab, &Lab::statusChanged, &receiver, [&] {
            if (lab.results()->until() < lab.playback()->time())
                progress.push_back(lab.progress());
        });
        lab.parameters()->find("length")->slide(2);
        lab.waitForResults();
        QVERIFY(!progress.empty());
        QCOMPARE_GE(std::ranges::min(progress), 0);
        QCOMPARE(lab.progress(), -1);
    }

    void digitsAreCountedAfterTheResultsAreShown() {
        Experiment chaos = findPreset(*findModel("double-pendulum"), "chaos").experiment;
        chaos.graphs = {
            {.y = {"first.digits", "2*digits"}}, {.y = {"second.theta2"}}, {.y = {"theta2"}, .x = "theta1"}};
        Lab lab;
        lab.open(chaos, chaos);
        lab.waitForResults();
        lab.playback()->setPlaying(false);
        lab.playback()->seek(10);
        QVERIFY(lab.digits()->pending() && !lab.digits()->lost());
        lab.digits()->waitUntilDone();

        Run run(chaos.recipes()[0]);
        const double lostAt = lab.digits()->lostAt();
        QVERIFY(run.value("digits", lostAt) < 3 && run.value("digits", lostAt - 0.02) >= 3);
        const QList<GraphPanel*>& panels = lab.graphs()->panels();
        VERIFY_NEAR(panels[0]->points()[0].y(), run.value("digits", 10), 0.1);
        QCOMPARE(panels[0]->points()[1].y(), 2 * panels[0]->points()[0].y());
        QCOMPARE(panels[0]->figure()->lostDigits->from, lostAt);
        QVERIFY(panels[1]->figure()->lostDigits->label.startsWith("Second: "));
        QVERIFY(!panels[2]->figure()->lostDigits);

        // A count that is overtaken never shows, and none starts while a slider is held.
        lab.parameters()->find("mass2")->slide(2);
        lab.waitForResults();
        lab.setDragging(true);
        lab.parameters()->find("theta1_0")->slide(5);
        lab.waitForResults();
        QVERIFY(!lab.digits()->pending() && !lab.digits()->lost());
        lab.setDragging(false);
        lab.digits()->waitUntilDone();
        QVERIFY(!lab.digits()->lost() && lab.results()->recipes() == lab.recipes());
        QVERIFY(panels[0]->points()[0].y() > 9);
    }

    void theNewestSelectionIsMeasured() {
        Experiment swing = experimentOf("pendulum");
        swing.graphs = {{.y = {"theta"}}};
        Lab lab;
        lab.open(swing, swing);
        lab.waitForResults();
        GraphPanel& panel = *lab.graphs()->panels().front();
        const GraphMeasures& measures = *panel.measures();
        for (int until = 1; until <= 10; ++until)
            panel.select(0, until);
        QVERIFY(measures.active() && measures.text().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(!measures.pending(), 60000);
        VERIFY_CONTAINS(measures.text(), "period 2.13232 s"); // 4·K(sin² 30°)/√10
        QCOMPARE(measures.reasons(), "");

        panel.select(0, 0.2);
        VERIFY_CONTAINS(measures.text(), "period 2.13232 s");
        QTRY_VERIFY_WITH_TIMEOUT(!measures.pending(), 60000);
        VERIFY_CONTAINS(measures.reasons(), "so short a run");

        panel.select(0, 10);
        panel.select(0, 0);
        QTest::qWait(100);
        QVERIFY(!measures.active());
    }

    void aLabCanEndInTheMiddleOfWork() {
        Experiment endless = experimentOf("double-pendulum");
        endless.duration = 1e9;
        endless.sweep = {{SweepAxis::parse("g=1:2:8")}, "max:theta1"};
        Lab lab;
        lab.open(endless, endless);
        QTRY_VERIFY_WITH_TIMEOUT(lab.results() != nullptr, 300000);
        QVERIFY(lab.busy() && lab.sweep()->running() && lab.results()->until() < lab.results()->planned());
    }
};

QTEST_GUILESS_MAIN(WorkersTest)
#include "workers_test.moc"
