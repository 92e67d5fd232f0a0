// What helps while a figure is typed: completions, snippets, and messages that speak of the physics.

#include "core/model_files/completion.h"
#include "core/model_files/snippets.h"
#include "tests/support.h"

#include <QDir>
#include <QRegularExpression>

using namespace clab;
using namespace clab::testing;

namespace {

const std::string figure = R"toml(gravity = 9.81
[parameters]
mu = 0.3
[bodies]
ladder = { shape = "rod", mass = 5, from = [1, 0, 0], to = [0, 0, 2], points = { tip = [0, 0, 1] } }
ground = { shape = "plane" } # [fake]
)toml";

/// The cursor is at |.
QString offersIn(const std::string& more) {
    std::string text = figure + more;
    const std::size_t cursor = text.find('|');
    QStringList inserted;
    for (const Completions::Entry& entry : Completions::at(text.erase(cursor, 1), cursor).entries)
        inserted << entry.inserted.c_str();
    return inserted.join(';');
}

std::string manyBalls(int count) {
    std::string text = "[bodies]\n";
    for (int i = 0; i < count; ++i)
        text +=
            QString("b%1 = { shape = 'ball', radius = 0.1, mass = 1, position = [%1, 0, 1] }\n").arg(i).toStdString();
    return text;
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void keysAndNamesAreCompleted_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("offers");
        const auto row = [](const char* text, const char* offers) { QTest::newRow(text) << text << offers; };
        row("[con|", "contacts;constraints");
        row("[bodies.b|", "");
        row("[bodies.ball]\nra|", "radius = ;radii = ");
        row("[bodies.ball]\nra|\nradii = [1, 1, 1]", "radius = ");
        row("ball = { mass = 1, sh| }", "shape = ");
        row("ball = { shape = \"b|", "ball;block;bowl");
        row("ball = { shape = we|", "\"wedge\"");
        row("[contacts]\nfoot = { between = [\"ladder\", \"|", "ladder;ground");
        row("[contacts.foot]\nfriction = \"2*m|", "mu;min(;max(;mod(");
        row("[contacts.foot]\nfriction = 'r|'", "rough");
        row("[strings.s]\npath = [\n  \"lad|", "ladder;ladder.tip;ladder.from;ladder.to");
        row("[strings.s]\npath = [\"ladder\",\n  { r|", "round = ;radius = ");
        row("[channels]\nheight = \"ladder.tip.z|", "ladder.tip.z;ladder.tip.z_dot");
        row("[channels]\nlabel = { label = \"m|", "");
        row("# ma|", "");
    }

    void keysAndNamesAreCompleted() {
        QFETCH(QString, text);
        QTEST(offersIn(text.toStdString()), "offers");
    }

    void theCursorsLineNamesItsThing() {
        QCOMPARE(thingAt(figure, figure.find("ladder")), "ladder");
        QCOMPARE(thingAt(figure, figure.find("tip")), "ladder");
        QCOMPARE(thingAt(figure, figure.find("fake")), "ground");
        QCOMPARE(thingAt(figure, figure.find("mu")), "");
        QCOMPARE(thingAt("[joints.pin]\nkind = 'hinge'\n", 0), "pin");
        QCOMPARE(thingAt("[joints.pin]\nkind = 'hinge'\n", 15), "pin");
    }

    void eachSnippetRuns() {
        const std::string start =
            "format = 1\ngravity = 9.81\n[bodies.drum]\nshape = 'ball'\nradius = 0.2\nposition = [-1, 0, 2]\n"
            "[bodies.ball]\nshape = 'ball'\nradius = 0.1\nmass = 1\nposition = [0, 0, 1]";
        for (const Snippet& snippet : Snippet::all()) {
            const std::string text = start + snippet.textFor(start);
            QVERIFY2(complaintOf([&] { readExperiment(text, "typed.toml"); }) == "(no complaint)", text.c_str());
        }
    }

    void mistakesSpeakOfThePhysics_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& text, const char* message) {
            QTest::newRow(message) << text.c_str() << message;
        };
        const std::string ball = "[bodies]\nground = { shape = 'plane' }\nball = { shape = 'ball', radius = 0.1, mass "
                                 "= 1, position = [0, 0, 0.08] }\n";
        row(ball + "[contacts]\nc = { between = ['ball', 'ground'] }", "line 4: 'ball' starts 2 cm inside 'ground'");
        row(ball + "[contacts]\nc = { between = ['ball', 'groud'] }", "did you mean 'ground'?");
        row(ball + "[contacts]\nc = { between = ['ball'] }", "between two or more things");
        row(ball + "[strings]\ns = { path = [[0, 0, 1], 'ball'], length = 0.5 }",
            "'s' is 42 cm too short for its path");
        row(ball + "[joints]\nh = { kind = 'hinge', between = ['ball'] }", "'h' needs an 'axis'");
        row(ball + "top = { shape = 'cone', radius = 1, length = 1, mass = 1 }\n[contacts]\nc = { between = ['ball', "
                   "'top'] }",
            "'ball' (ball) cannot touch 'top' (cone)");
        row(ball + "[joints]\nh = { kind = 'ball', between = ['ball', 'ceiling'] }",
            "to fix a body in space, name it alone");
        row("start = 'nearest'\n[bodies]\na = { shape = 'block', size = [1, 1, 1] }\nb = { shape = 'block', size = "
            "[0.1, 0.1, 0.1], mass = 1 }\n"
            "[contacts]\nc = { between = ['b', 'a'] }",
            "'b' starts too deep inside 'a'");
        row(ball + "loose = { shape = 'ball', radius = 1, mass = 0 }", "nothing decides how 'loose'");
        row(ball + "b = { shape = 'ball', size = [1, 1, 1], radius = 1 }", "takes 'radius', and no 'size'");
        row(ball + "b = { mass = 1, inertia = [1, 1, -1] }", "no body has the inertia of 'b'");
        row("[coordinates]\ntheta = 0\nphi = 0\n[particles]\np = { mass = 1, at = ['sin(theta)*cos(phi)', "
            "'sin(theta)*sin(phi)', 'cos(theta)'] }",
            "the coordinates are singular here");
        row(onALine("value = 1, force = 'sine(x)'"), "unknown function 'sine'; the functions are");
        row(manyBalls(101), "at most 100");
        QStringList names;
        for (int i = 0; i < 26; ++i)
            names << QString("'b%1'").arg(i);
        row(manyBalls(26) + "[contacts.c]\nbetween = [" + names.join(", ").toStdString() + "]", "at most 300 pairs");
    }

    void mistakesSpeakOfThePhysics() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(complaintOf([&] { runOf(text.toStdString()); }), message);
    }

    void aPositionThatNamesACoordinateSuggestsAt() {
        VERIFY_CONTAINS(runOf(onALine("value = 1", "[particles]\np = { mass = 1, position = ['x', 0, 0] }"))
                            .warningAt(0)
                            .text()
                            .c_str(),
                        "write 'at'");
    }

    void likelySlipsGetAWarning() {
        const std::string rod = "[bodies.r]\nshape = 'rod'\nmass = 1\nfrom = [0, 0, 0]\nto = [2, 0, 0]\n";
        const auto warningOf = [](const std::string& text) {
            return QString::fromStdString(runOf(text).warningAt(0).text());
        };
        VERIFY_CONTAINS(warningOf(rod + "[parameters]\ngravity = 9.81"), "belongs at the top");
        VERIFY_CONTAINS(warningOf(rod + "points = { tip = [2, 0, 0] }"), "the ends are 'r.from' and 'r.to'");
        QCOMPARE(warningOf(rod + "points = { tip = [0, 0, 1] }"), "");
    }

    void aHundredBodiesWithThreeHundredContactsRun() {
        std::string text = "gravity = 9.81\n" + manyBalls(99) + "ground = { shape = 'plane' }\n[contacts]\n";
        for (int i = 0, count = 0; i < 99; ++i)
            for (const std::string& other :
                 {std::string("ground"), "b" + std::to_string((i + 1) % 99), "b" + std::to_string((i + 2) % 99)})
                text += QString("c%1 = { between = ['b%2', '%3'], friction = 0.3 }\n")
                            .arg(count++)
                            .arg(i)
                            .arg(other.c_str())
                            .toStdString();
        Run run = runOf(text);
        VERIFY_RUNS(run, 0.5);
        VERIFY_NEAR(run.value("b98.z", 0.5), 0.1, 1e-11);
    }

    /// Each key in turn is misspelt, and each value replaced by one of another kind.
    void aSpoiltFileRunsOrIsRefusedAtALine() {
        static const QRegularExpression word(R"(\b[a-z_]+(?= =)|\x22[^\x22]*\x22|(?<![\w.])-?\d[\d.]*)");
        int refused = 0;
        for (const QFileInfo& file : QDir("bodies").entryInfoList(QDir::Files)) {
            const QString text = contentOf(file.filePath()).c_str();
            for (const QRegularExpressionMatch& match : word.globalMatch(text, text.indexOf("title"))) {
                for (const char* other :
                     match.captured()[0].isLetter() ? std::vector{"label"} : std::vector{"0", "'x'", "[]"}) {
                    try {
                        readExperiment(
                            QString(text).replace(match.capturedStart(), match.capturedLength(), other).toStdString(),
                            "spoilt.toml");
                    } catch (const FileError&) {
                        ++refused;
                    }
                }
            }
        }
        QVERIFY(refused > 1000);
    }
};

QTEST_APPLESS_MAIN(TypingTest)
#include "typing_test.moc"
