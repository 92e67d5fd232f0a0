// What is open, what is saved, and what closing it would lose.

#include "core/document/document_files.h"
#include "core/experiment/pinning.h"
#include "core/experiment_files/experiment_writer.h"
#include "tests/support.h"

using namespace clab;
using namespace clab::testing;

namespace {

using Part = Document::Part;
using Parts = std::vector<Part>;

const std::string spring = "format = 1\nduration = 1\n" + onALine("value = 1", "potential = '4*x^2'\n");

Document showing(const std::string& model, const Document::File& file = {}) {
    Document document;
    document.open(experimentOf(model), experimentOf(model), file);
    return document;
}

void edit(Document& document, const std::function<void(Experiment&)>& change, int gesture = 0) {
    Experiment experiment = document.experiment();
    change(experiment);
    document.edit(experiment, gesture);
}

void set(Document& document, const std::string& name, const std::string& value, int gesture = 0) {
    edit(
        document, [&](Experiment& experiment) { experiment.set(name, value); }, gesture);
}

void save(Document& document, Part part, const std::string& path) {
    document.markSaved(part, {path, document.write(part)});
}

Parts lostBy(const Document& document, const DocumentChange& change) {
    Document next = document;
    change(next);
    return document.lostTo(next);
}

DocumentChange opening(const std::string& model) {
    return [experiment = experimentOf(model)](Document& document) { document.open(experiment, experiment); };
}

DocumentChange typing(const std::string& text) {
    return [text](Document& document) {
        document.type(text);
        const Experiment compiled = readModelFile(text, "model.toml");
        document.revise(compiled, compiled);
    };
}

Document withLesson() {
    Document document;
    const Lesson lesson{"Monday", {experimentOf("pendulum"), experimentOf("disk")}};
    readDocument({"monday.toml", writeLesson(lesson)}, "monday.toml")(document);
    return document;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anEditOfAStepIsAnEditOfTheLesson() {
        Document document = withLesson();
        QVERIFY(document.lostTo({}).empty());
        edit(document, [](Experiment& experiment) { experiment.question = "Why?"; });
        QVERIFY(document.lostTo({}) == Parts{Part::Lesson});
        VERIFY_CONTAINS(QString::fromStdString(document.write(Part::Lesson)), "Why?");
        QVERIFY(lostBy(document, &Document::closeLesson) == Parts{Part::Lesson});

        document.goTo(1);
        opening("bead")(document);
        document.goTo(0);
        QCOMPARE(document.experiment().question, "Why?");
        document.reset();
        QVERIFY(document.lostTo({}).empty());
    }

    void aNewStepLeavesTheOldOneAsItWas() {
        Document document = withLesson();
        const Experiment first = document.experiment();
        set(document, "length", "2");
        const Experiment longer = document.experiment();
        document.addStep(longer);
        document.moveStep(2, -1);
        QVERIFY(document.lesson().experiments == (std::vector{first, longer, experimentOf("disk")}));
        document.removeStep(1);
        document.undo();
        QVERIFY(document.showsStep() && document.lesson().experiments.at(1) == longer);
    }

    void savingKeepsTheUsersAnswer() {
        Document document = withLesson();
        edit(document, [](Experiment& experiment) { experiment.answer = "Because."; });
        Experiment seen = document.experiment();
        seen.answer.clear();
        document.keepView(seen);
        QCOMPARE(document.lesson().experiments[0].answer, "Because.");
    }

    void typedTextIsAtRiskOnlyFromAnotherText() {
        Document document = showing("pendulum");
        readModelText({"", spring}, "model.toml")(document);
        QVERIFY(document.isCompiled() && document.lostTo({}).empty());
        document.type(spring + "oops");
        QVERIFY(lostBy(document, opening("dome")) == Parts{Part::Model});
        QVERIFY(lostBy(document, readModelText({"", spring}, "model.toml")) == Parts{Part::Model});
        QVERIFY(lostBy(document, &Document::undo) == Parts{Part::Model});
        QVERIFY(lostBy(document, &Document::reset).empty());

        opening("disk")(document);
        QVERIFY(document.text() == spring + "oops" && !document.runsText());
        QVERIFY(document.lostTo({}) == Parts{Part::Model});
    }

    void aBurstOfTypingIsUndoneAsOne() {
        Document document = showing("pendulum");
        readModelText({"", spring}, "model.toml")(document);
        for (const auto& [typed, burst] : {std::pair("#", -1), {"#a", -1}, {"#ab", -2}, {"#abc", -2}}) {
            document.type(spring + typed);
            const Experiment compiled = readModelFile(document.text(), "model.toml");
            document.revise(compiled, compiled, burst);
        }
        document.undo();
        QCOMPARE(document.text(), spring + "#a");
        document.undo();
        QCOMPARE(document.text(), spring);
    }

    void undoKeepsEveryModelButFewCompiled() {
        Document document = showing("pendulum");
        readModelText({"", spring}, "model.toml")(document);
        std::vector<std::weak_ptr<const Equations>> compiled;
        const auto countAfter = [&](const DocumentChange& change) {
            const Document earlier = document;
            change(document);
            document.releaseModelsOf(earlier);
            compiled.push_back(document.experiment().model->equations());
            return std::ranges::count(compiled, false, &std::weak_ptr<const Equations>::expired);
        };
        constexpr int edits = 100;
        for (int i = 1; i <= edits; ++i)
            QCOMPARE_LE(countAfter(typing(spring + std::string(i, '#'))), 2);
        compiled.clear();
        for (int i = edits - 1; i >= 0; --i) {
            QCOMPARE_LE(countAfter(&Document::undo), 2);
            QVERIFY(document.isCompiled() && document.text() == spring + std::string(i, '#'));
        }
        compiled.clear();
        for (int i = 1; i <= edits; ++i) {
            QCOMPARE_LE(countAfter(&Document::redo), 2);
            QVERIFY(document.isCompiled() && document.text() == spring + std::string(i, '#'));
        }
    }

    void undoKeepsFewLongTexts() {
        Document document = showing("pendulum");
        readModelText({"", spring}, "model.toml")(document);
        std::string text = spring;
        for (int i = 0; i < 3000; ++i)
            text += std::string(99, '#') + "\n";
        for (int i = 1; i <= 6; ++i)
            typing(text + std::string(i, '#'))(document);
        int steps = 0;
        for (; document.canUndo(); ++steps)
            document.undo();
        QCOMPARE(steps, 3);
    }

    void aReleasedModelLastsAsLongAsItsRuns() {
        const Experiment experiment = readModelFile(spring, "model.toml");
        std::optional<Recipe> recipe = experiment.recipes().front();
        const std::weak_ptr<const Presentation> presentation = experiment.presentationOf(*recipe);
        const std::vector<double> before = Run(*recipe).at(1).channels;
        experiment.model->release();
        QVERIFY(!presentation.expired() && experiment.presentationOf(*recipe) == presentation.lock());
        QVERIFY(experiment.recipes().front() == *recipe);

        experiment.model->release();
        recipe.reset();
        QVERIFY(presentation.expired());
        QCOMPARE(Run(experiment.recipes().front()).at(1).channels.front(), before.front());
    }

    void aTextIsSafeInTheExperimentOrTheLessonThatHoldsIt() {
        Document document = showing("pendulum");
        readModelText({"", spring}, "model.toml")(document);
        document.type(spring + "# mine\n");
        const Experiment mine = readModelFile(document.text(), "model.toml");
        document.revise(mine, mine);
        QVERIFY(document.lostTo({}) == Parts{Part::Model});

        Document taught = document;
        taught.addStep(mine);
        QVERIFY(taught.lostTo({}) == Parts{Part::Lesson});
        save(document, Part::Experiment, "mine.toml");
        QVERIFY(document.lostTo({}).empty());
        document.undo();
        QCOMPARE(document.text(), spring);
    }

    void slidersOnAPresetCountOnlyOnQuitting() {
        Document document = showing("pendulum");
        set(document, "length", "2");
        QVERIFY(lostBy(document, opening("disk")).empty());
        QVERIFY(document.lostTo({}) == Parts{Part::Experiment});
        edit(document, pinRun);
        QVERIFY(lostBy(document, opening("disk")) == Parts{Part::Experiment});

        Document own = showing("pendulum", {"mine.toml"});
        set(own, "length", "2");
        QVERIFY(lostBy(own, opening("disk")) == Parts{Part::Experiment});
    }

    void undoKnowsWhatIsInTheFile() {
        Document document = showing("pendulum");
        for (const char* length : {"2", "3"})
            set(document, "length", length, 7);
        save(document, Part::Experiment, "mine.toml");
        document.undo();
        QVERIFY(document.experiment() == experimentOf("pendulum") && !document.canUndo());
        QVERIFY(document.isUnsaved(Part::Experiment));
        document.redo();
        opening("disk")(document);
        QCOMPARE(document.file(Part::Experiment).path, "");
        document.undo();
        QCOMPARE(document.file(Part::Experiment).path, "mine.toml");
        QVERIFY(document.lostTo({}).empty());
    }

    void aFileThatIsWrittenOverNoLongerHoldsItsPart() {
        Document document = withLesson();
        save(document, Part::Experiment, "monday.toml");
        QVERIFY(document.lostTo({}) == Parts{Part::Lesson} && document.file(Part::Lesson).path.empty());
    }

    void whatWouldNotOpenIsNotWrittenButSurvivesACrash() {
        Document document;
        readModelText({"", spring + "#" + std::string(20000, '.') + "\n"}, "large.toml")(document);
        for (int step = 1; step <= 54; ++step) {
            edit(document, [step](Experiment& experiment) { experiment.title = std::to_string(step); });
            document.addStep(document.experiment());
        }
        VERIFY_CONTAINS(complaintOf([&] { document.write(Part::Lesson); }), "larger than 1 MB");
        Document next = showing("disk");
        next.restore(readBackup(backupOf(document, Part::Lesson)));
        QVERIFY(next.lesson() == document.lesson() && next.lostTo({}) == Parts{Part::Lesson});

        for (const std::string& text : {std::string("just words"), spring + "#" + std::string(1 << 20, '.')}) {
            document.type(text);
            VERIFY_CONTAINS(complaintOf([&] { document.write(Part::Model); }), "would not open again");
        }
    }

    void whatAChoiceHasTakenAwayIsNotWritten() {
        Experiment experiment = experimentOf("pendulum");
        experiment.graphs = {{.y = {"gone"}}};
        experiment.view.layers["gone"] = true;
        experiment.view.cameras["gone"] = {.zoom = 2};
        QVERIFY(readExperiment(writeExperiment(experiment), "saved") == experimentOf("pendulum"));
    }

    void everyPartComesBackUnsaved() {
        Document document = withLesson();
        document.setLessonTitle("Tuesday");
        readModelText({"", spring}, "model.toml")(document);
        document.type("half a thought");
        edit(document, pinRun);
        Backup backup;
        for (const Part part : Document::parts)
            backup.merge(backupOf(document, part));

        Document next = showing("disk");
        next.restore(readBackup(backup));
        QVERIFY(next.experiment() == document.experiment() && next.lesson() == document.lesson());
        QCOMPARE(next.text(), "half a thought");
        QVERIFY(next.lostTo({}) == Parts(Document::parts.begin(), Document::parts.end()));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
