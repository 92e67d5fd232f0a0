// The lab's workers all at once, which is what the thread sanitizer is run on.

#include "app/bridge/exporter.h"
#include "app/bridge/lab.h"
#include "app/bridge/model_editor.h"
#include "app/bridge/sweep_panel.h"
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
        lab.sweep()->show();
        Exporter exporter;
        exporter.setProperty("lab", QVariant::fromValue(&lab));
        exporter.setProperty("subject", "data");
        exporter.setProperty("rate", "0.001");
        const QSignalSpy exported(&exporter, &Exporter::done);
        lab.waitForResults();
        exporter.write(folder.filePath("data.csv"));

        lab.modelEditor()->restore(lab.modelEditor()->text().replace("mass = 1", "mass = 2"));
        for (int edit = 1; edit <= 40; ++edit) {
            lab.parameters()->find("x0")->slide(edit / 20.0);
            QTest::qWait(2);
            lab.playback()->seek(edit / 10.0);
        }
        QTRY_VERIFY_WITH_TIMEOUT(
            !lab.modelEditor()->pending() && !lab.busy() && !lab.sweep()->running() && exported.size() == 1, 300000);
        const Recording& recording = lab.results()->recordings().front();
        VERIFY_NEAR(recording.channel(recording.equations().channelIndex("energy"))[0], 9.81 * 2, 1e-12);
        QCOMPARE(lab.sweep()->progress(), 1);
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
