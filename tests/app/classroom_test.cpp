// Pinned runs, measures, lessons and unsaved work.

#include "app/bridge/lab.h"
#include "app/bridge/library.h"
#include "app/bridge/method_control.h"
#include "core/experiment/pinning.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/experiment_files/experiment_writer.h"
#include "tests/support.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace clab;
using namespace clab::testing;

class ClassroomTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setOrganizationName("constraint-lab-test");
    }

    void cleanup() { QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively(); }

    void aPinnedRunStaysAsItWas() {
        Experiment experiment = experimentOf("pendulum", {{"theta_dot0", "sqrt(g)"}});
        experiment.change(1, "damping", "0.2");
        const Experiment single = experiment;
        pinRun(experiment);
        Experiment changed = experiment;
        changed.set("g", "4");
        changed.change(2, "damping", "1");
        QVERIFY(changed.recipes()[1] == single.recipes()[0]);
        QVERIFY(readExperiment(writeExperiment(changed), "copy") == changed);

        pinRun(changed);
        pinRun(changed);
        VERIFY_CONTAINS(complaintOf([&] { pinRun(changed); }), "at most 4 runs");
        unpinRun(experiment, 1);
        QVERIFY(experiment == single);
    }

    void theGalleryIsWhole() {
        for (const QVariant& model : Library::gallery())
            for (const QVariant& preset : model.toMap()["presets"].toList())
                QVERIFY2(QFile::exists(preset.toMap()["thumbnail"].toString().mid(3)), "run scripts/pictures");
        QCOMPARE(Library::shippedLessons().size(), 3);
    }

    void aFailedOpenOrSaveLosesNothing() {
        Lab lab;
        lab.chooseModel(0);
        lab.parameters()->find("length")->type("2");
        const Experiment before = lab.experiment();
        VERIFY_CONTAINS(lab.library()->open("reference_cases.json"), "line 1");
        VERIFY_CONTAINS(lab.library()->save(m_folder.filePath("no/such.toml")), "does not exist");
        QVERIFY(lab.experiment() == before);
        lab.chooseModel(1);
        lab.undo();
        QVERIFY(lab.experiment() == before);
    }

    void saveNeverWritesAnotherExperimentOverAFile() {
        Lab lab;
        lab.chooseModel(0);
        QCOMPARE(lab.library()->save(m_folder.filePath("mine.toml")), "");
        lab.reset();
        QCOMPARE(lab.library()->property("path"), m_folder.filePath("mine.toml"));
        lab.chooseModel(1);
        QCOMPARE(lab.library()->property("path"), "");
    }

    void damagedSettingsAreSetAside() {
        const QString path = QSettings().fileName();
        if (!path.endsWith(".conf"))
            QSKIP("the system keeps the settings");
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("[General\nno key\n") > 0);
        file.close();
        Lab lab;
        lab.chooseModel(0);
        QString told;
        connect(lab.library(), &Library::troubled, this, [&told](const QString& text) { told = text; });
        lab.library()->keepSafe();
        QTRY_VERIFY(told.endsWith(".damaged"));
        QVERIFY(QFile::remove(path + ".damaged"));
    }

    void aMethodIsAnEditLikeAnyOther() {
        Lab lab;
        lab.chooseModel(0);
        MethodControl shared;
        shared.setLab(&lab);
        shared.choose(static_cast<int>(Method::Kind::Euler));
        shared.typeStep("500 us");
        const Method euler{Method::Kind::Euler, 5e-4, false};
        QVERIFY(lab.modified() && lab.recipes()[0].method == euler);

        lab.edit(pinRun);
        shared.choose(static_cast<int>(Method::Kind::RungeKutta4));
        shared.setProjection(true);
        const Experiment saved = readExperiment(writeExperiment(lab.snapshot()), "saved");
        QVERIFY(saved.recipes()[0].method == (Method{Method::Kind::RungeKutta4, 5e-4, true}));
        QVERIFY(saved.recipes()[1].method == euler);
        VERIFY_CONTAINS(toQt(saved.runs[1].label), "Euler");

        shared.typeStep("3 kg");
        QVERIFY(!shared.error().isEmpty());
        lab.undo();
        QVERIFY(!shared.projects() && shared.error().isEmpty());
        lab.reset();
        QVERIFY(!lab.modified() && !shared.hasStep());
    }

    void eachRunMayHaveItsOwnMethod() {
        const Experiment chaos = findPreset(*findModel("double-pendulum"), "chaos").experiment;
        Lab lab;
        lab.open(chaos, chaos);
        MethodControl second;
        second.setRun(1);
        second.setLab(&lab);
        const int followsShared = second.option();
        second.choose(static_cast<int>(Method::Kind::DormandPrince));
        QVERIFY(lab.recipes()[0].method == Method() && lab.recipes()[1].method.kind == Method::Kind::DormandPrince);
        QCOMPARE(second.owner(), "Dormand–Prince");
        second.choose(followsShared);
        QVERIFY(lab.experiment() == chaos);
    }

    void theFirstStepSuitsTheTimeScale() {
        const Experiment atom = experimentOf("duration = 2e-14\n[coordinates]\nx = 1e-10\n[energy]\n"
                                             "kinetic = '1e-30*x_dot^2/2'\npotential = 'x^2/2'");
        Lab lab;
        lab.open(atom, atom);
        MethodControl shared;
        shared.setLab(&lab);
        shared.choose(static_cast<int>(Method::Kind::RungeKutta4));
        QCOMPARE(shared.stepText() + shared.stepUnit(), "20as");
    }

    void unsavedWorkIsOfferedBackOnlyOnceItsOwnerIsGone() {
        auto first = std::make_unique<Lab>();
        first->library()->keepSafe();
        first->chooseModel(3);
        first->library()->addStep();
        first->chooseModel(0);
        first->parameters()->find("length")->type("2.5");
        const QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
        QTRY_VERIFY_WITH_TIMEOUT(
            QFile::exists(root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).at(0).filePath() + "/lesson.toml"),
            60000);

        Lab second;
        second.chooseModel(1);
        second.library()->keepSafe();
        QVERIFY(!second.library()->canRecover());
        first.reset(); // without leave(), as in a crash
        second.library()->keepSafe();
        QVERIFY(second.library()->canRecover());
        QCOMPARE(second.library()->recover(), "");
        QCOMPARE(second.parameters()->find("length")->value(), 2.5);
        QCOMPARE(second.library()->steps().size(), 1);
        QVERIFY(second.library()->lessonUnsaved() && !second.library()->canRecover());
    }
};

QTEST_GUILESS_MAIN(ClassroomTest)
#include "classroom_test.moc"
