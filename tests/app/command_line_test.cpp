// The real program, as a script would call it.

#include "tests/support.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace {

struct Outcome {
    int status = -1; // also after a crash
    QString out;
    QString error;
};

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The largest step in brightness between neighbours. Scaling a picture up would smear it.
int sharpestEdge(const QImage& image) {
    int sharpest = 0;
    for (int y = 0; y < image.height(); y += 4)
        for (int x = 1; x < image.width(); ++x)
            sharpest = std::max(sharpest, std::abs(qBlue(image.pixel(x, y)) - qBlue(image.pixel(x - 1, y))));
    return sharpest;
}

int pixelsOf(const QImage& image, const std::function<bool(QRgb)>& matches) {
    int count = 0;
    for (int y = 0; y < image.height(); y += 2)
        for (int x = 0; x < image.width(); x += 2)
            count += matches(image.pixel(x, y)) ? 4 : 0;
    return count;
}

bool isReactionColour(QRgb pixel) {
    return pixel == 0xffd04a00;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder{QDir::tempPath() + "/constraint lab é-XXXXXX"};

    /// Without a display, unless the environment says `DISPLAY=keep`.
    Outcome call(const QString& command, const QStringList& settings = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        if (!settings.contains("DISPLAY=keep"))
            environment.remove("DISPLAY");
        for (const QString& setting : settings)
            if (setting != "DISPLAY=keep")
                environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/constraint-lab", QProcess::splitCommand(command));
        const bool exited = process.waitForFinished(300000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void aModelFileRunsAndASingularityKeepsTheData() {
        QFile file(m_folder.filePath("fall.toml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "format = 1\n[coordinates]\nx = 1\ny = 0\n[energy]\nkinetic = '(x_dot^2 + y_dot^2)/2'\npotential = '-1/x'\n"
            "[constraints]\na = 'y = 0'\nb = '2*y = 0'\n[channels]\nh = { formula = 'x', label = '<script>&' }");
        file.close();
        const Outcome stopped = call("run fall.toml --every 0.5 --channels x,a.lambda -o fall.csv");
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.error, "warning: 'a' and 'b' say the same thing");
        VERIFY_CONTAINS(stopped.error, "stopped at t = 1.11072 s");
        QVERIFY(!QFile::exists(m_folder.filePath("fall.csv")));
        QVERIFY(call("run fall.toml --every 0.5 --channels x,a.lambda")
                    .out.startsWith("t [s],x [1],a.lambda [SI]\n0,1,\n0.5,0.869"));

        QCOMPARE(call("plot fall.toml --until 1 --y h -o fall.svg").status, 0);
        VERIFY_CONTAINS(QString(contentOf(m_folder.filePath("fall.svg"))), "&lt;script&gt;&amp;");
        QCOMPARE(call("run fall.toml --until 1 --save alone.toml").status, 0);
        QVERIFY(file.remove());
        QCOMPARE(call("run alone.toml --until 1").status, 0);
        QVERIFY(call("list dome --source").out.startsWith("format = 1"));
    }

    void sweepWritesTablesAndPictures() {
        const Outcome table = call("sweep atwood --vary mass2=-1:3:3 --measure final:tension --until 0.1 --jobs 2");
        QCOMPARE(table.status, 0);
        QVERIFY(table.out.startsWith("mass2 [kg],final:tension [N]\n-1,\n1,13.0"));
        VERIFY_CONTAINS(table.error, "1 of 3 runs failed; the first, at mass2 = -1");
        QCOMPARE(call("sweep atwood --vary mass2=-2:-1:3 --measure final:tension").status, 2);
        QCOMPARE(call("sweep disk --preset roll-or-slip-map --size 600x400 -o map.png").status, 0);
        const QImage map(m_folder.filePath("map.png"));
        QCOMPARE(map.pixel(130, 80), 0xff440154); // it rolls
        QVERIFY(qGreen(map.pixel(470, 330)) > 200);
    }

    void anInterruptedRunLeavesNoFile() {
#ifdef Q_OS_WIN
        QSKIP("there are no signals");
#endif
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        const QString program = QCoreApplication::applicationDirPath() + "/constraint-lab";
        process.start(program, {"run", "pendulum", "--until", "9e6", "--events", "cut.csv"});
        QVERIFY(process.waitForReadyRead());
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 128 + 15);

        process.start("sh",
                      {"-c", "('" + program + "' run pendulum --until 9e6 --events cut.csv; echo $? >&2) | head -n 1"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAllStandardError(), "141\n");
        QCOMPARE(QDir(m_folder.path()).entryList({"cut*"}), QStringList());
    }

    void helpAndVersion() {
        VERIFY_CONTAINS(call("run --help").out, "--preset NAME");
        QVERIFY(call("--version").out.startsWith("constraint-lab 0."));
    }

    void listDescribesEveryModel() {
        const QJsonArray models = QJsonDocument::fromJson(call("list --json").out.toUtf8()).array();
        QCOMPARE(static_cast<std::size_t>(models.size()), clab::builtInModels().size());
        for (const auto& entry : models) {
            const QString name = entry.toObject()["name"].toString();
            const QJsonObject model = QJsonDocument::fromJson(call("list --json " + name).out.toUtf8()).object();
            QVERIFY(model["presets"].toArray().size() >= 3);
            VERIFY_CONTAINS(call("list " + name).out, model["parameters"][0]["name"].toString());
        }
        VERIFY_CONTAINS(call("list Cylinder").out, "with motion=bouncing");
    }

    void runWritesCsvInEveryLocale() {
        const Outcome done = call("run PENDULUM --set \"theta0= 60° \" --set mass=0,5 --until 0 --channels tension",
                                  {"LC_ALL=de_DE.UTF-8"});
        QCOMPARE(done.status, 0);
        QVERIFY2(done.out.startsWith("t [s],tension [N]\n0,2.5"), qPrintable(done.out));
    }

    void aSavedSetupGivesTheSameNumbers() {
        const Outcome first = call(
            "run disk --preset race --set sliding.mass=2 --change 1:force=5 --save saved.toml --events events.csv");
        QCOMPARE(first.status, 0);
        VERIFY_CONTAINS(first.out, "sliding.v [m/s]");
        QCOMPARE(call("run saved.toml -o rows.csv").status, 0);
        QCOMPARE(contentOf(m_folder.filePath("rows.csv")), first.out.toUtf8());
        QCOMPARE(contentOf(m_folder.filePath("events.csv")), "t [s],event\n");
    }

    void faultsAreNamedAndLeaveFilesAlone_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* command, int status, const char* message) {
            QTest::newRow(command) << status << message;
        };
        add("run pendulm -o kept.png", 2, "did you mean 'pendulum'?");
        add("rnu pendulum", 2, "did you mean 'run'?");
        add("run", 2, "needs a model");
        add("run missing.toml", 2, "cannot read 'missing.toml'");
        add("run pendulum --untill 2", 2, "did you mean '--until'?");
        add("run pendulum --preset swong", 2, "did you mean 'swing'?");
        add("run pendulum --set lenght=2", 2, "did you mean 'length'?");
        add("run pendulum --set mass", 2, "NAME=VALUE");
        add("run pendulum --set mass=0 -o kept.png", 2, "mass must be greater than 0");
        add("run pendulum --set mass=-1", 2, "mass must be greater than 0");
        add("run pendulum --set g=nan", 2, "'nan' is not a finite number");
        add("run pendulum --set link=rope", 2, "rod");
        add("run pendulum --channels tenson -o kept.png", 2, "did you mean 'tension'?");
        add("run pendulum --every 0", 2, "greater than 0");
        add("run pendulum --until -1", 2, "--until must be between");
        add("run pendulum --every 1e-12", 2, "the limit is");
        add("run cylinder --set ball_radius=0.6", 2, "the ball does not fit");
        add("run disk --set mu_kinetic=0.6", 2, "may not exceed mu_static");
        add("run pendulum -o nowhere/rows.csv", 1, "the folder 'nowhere' does not exist");
        add("run pendulum -o .", 1, "it is a folder");
        add("run pendulum --set theta_dot0=1e7 -o kept.png", 1, "too fast to follow");
        add("plot pendulum --y tenson -o kept.png", 2, "did you mean 'tension'?");
        add("plot pendulum --y tension -o graph.bmp", 2, ".png or .svg or .pdf");
        add("plot pendulum --y tension --size 10x10 -o kept.png", 2, "from 160 to 8192");
        add("plot pendulum -o kept.png", 2, "needs --y");
        add("shot pendulum -o kept.png", 1, "xvfb-run");
        add("pendulum", 1, "no display");
    }

    void faultsAreNamedAndLeaveFilesAlone() {
        QFETCH(int, status);
        QFETCH(QString, message);
        QFile kept(m_folder.filePath("kept.png"));
        QVERIFY(kept.open(QIODevice::WriteOnly) && kept.write("old") == 3 && kept.flush());
        const QStringList before = QDir(m_folder.path()).entryList(QDir::Files);
        const Outcome failed = call(QTest::currentDataTag());
        VERIFY_CONTAINS(failed.error, message);
        QCOMPARE(failed.status, status);
        QCOMPARE(contentOf(kept.fileName()), "old");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), before);
    }

    void withoutUsableGraphicsShotSaysWhatToDo() {
        for (const auto& [setting, advice] :
             std::map<QString, QString>{{"QT_QUICK_BACKEND=software", "Unset QT_QUICK_BACKEND"},
                                        {"QT_QPA_PLATFORM=offscreen", "xvfb-run"},
                                        {"QT_XCB_GL_INTEGRATION=none", "graphics driver"}}) {
            const Outcome failed = call("shot pendulum -o blank.png", {"DISPLAY=keep", setting});
            VERIFY_CONTAINS(failed.error, advice);
            QCOMPARE(failed.status, 1);
            QVERIFY(!QFile::exists(m_folder.filePath("blank.png")));
        }
    }

    void plotWritesPixelsOrVectorsWithText() {
        for (const QString format : {"png", "svg", "pdf"}) {
            const Outcome done = call("plot pendulum --y tension --size 900x500 -o graph." + format);
            QCOMPARE(done.error, "");
            QCOMPARE(done.status, 0);
        }
        const QImage image(m_folder.filePath("graph.png"));
        QCOMPARE(image.size(), QSize(900, 500));
        QVERIFY(pixelsOf(image, isReactionColour) > 1000);

        QXmlStreamReader svg(contentOf(m_folder.filePath("graph.svg")));
        QStringList parts;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement)
                parts.append(svg.name() == u"text" ? svg.readElementText() : svg.name().toString());
        QVERIFY(!svg.hasError());
        QVERIFY(parts.contains("Tension (N)") && parts.contains("t (s)") && parts.contains("polyline") &&
                !parts.contains("image"));

        const QByteArray pdf = contentOf(m_folder.filePath("graph.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/ToUnicode") && !pdf.contains("/Subtype /Image"));
    }

    void semicolonsComeWithDecimalCommas() {
        QCOMPARE(call("run disk --preset race --until 0.5 --every 0.5 --channels sliding.friction_limit --set "
                      "mu_static=0.55 --semicolons")
                     .out,
                 "t [s];sliding.friction_limit [N]\n0;5,5\n0,5;5,5\n");
    }

    void plotTakesFormulasAndACaption() {
        QCOMPARE(call("plot pendulum --y tension,max(0,30*cos(theta)-10) --log --caption -o formula.svg").error, "");
        VERIFY_CONTAINS(contentOf(m_folder.filePath("formula.svg")), ">formula<");
        VERIFY_CONTAINS(contentOf(m_folder.filePath("formula.svg")), "Pendulum: l = 1 m, ");
    }

    void aFilmHasItsFramesAtExactTimes() {
        const QString film = "record bead --until 0.1 --fps 10 --size 321x240 -o "; // at a quarter of the speed
        for (const QString name : {"film.mp4", "film.gif", "frame.png"})
            QCOMPARE(call(film + name, {"DISPLAY=keep"}).error, "");
        for (const QString name : {"film.mp4", "film.gif"}) {
            QProcess probe;
            probe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries", "stream=nb_read_frames", "-of",
                                    "csv=p=0", m_folder.filePath(name)});
            QVERIFY(probe.waitForFinished());
            QCOMPARE(probe.readAllStandardOutput().trimmed(), "5");
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"frame*"}).size(), 5);
        QVERIFY(QImage(m_folder.filePath("frame-00001.png")) != QImage(m_folder.filePath("frame-00005.png")));

        const Outcome without = call(film + "other.mp4", {"DISPLAY=keep", "PATH=" + m_folder.path()});
        VERIFY_CONTAINS(without.error, "numbered pictures");
        QCOMPARE(without.status, 1);
    }

    void aStroboscopicPictureShowsTheBodyManyTimes() {
        const auto bodyPixels = [this](const QString& options) {
            call("shot pendulum --no-text --size 640x480 -o strobe.png " + options, {"DISPLAY=keep"});
            return pixelsOf(QImage(m_folder.filePath("strobe.png")),
                            [](QRgb p) { return qRed(p) > 200 && qBlue(p) < 90 && qGreen(p) > 140; });
        };
        const int once = bodyPixels("--at 0.3");
        QVERIFY(once > 100);
        QVERIFY(bodyPixels("--at 1.2 --strobe 9") > 4 * once);
    }

    void shotIsSharpAt4K() {
        const Outcome done = call("shot pendulum --at 0.3 --size 3840x2160 -o scene.png", {"DISPLAY=keep"});
        QCOMPARE(done.error, "");
        const QImage image(m_folder.filePath("scene.png"));
        QCOMPARE(image.size(), QSize(3840, 2160));
        QVERIFY(pixelsOf(image, isReactionColour) > 4000); // the tension's arrow and symbol, scaled up with the picture
        // The top third has only the beam and the rod, which the 3D view draws.
        QVERIFY(sharpestEdge(image.copy(1000, 100, 1400, 450)) > 55);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
