// Figures, films and tables as the real program writes them for a handout.

#include "tests/app/program.h"
#include "tests/support.h"

#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace clab::testing;

namespace {

/// The texts of an SVG, and the names of its other elements.
QStringList partsOf(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    QStringList parts;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement)
            parts.append(reader.name() == u"text" || reader.name() == u"title" ? reader.readElementText()
                                                                               : reader.name().toString());
    return reader.hasError() ? QStringList() : parts;
}

/// The share of the pixels, and the middle of them.
std::pair<double, QPointF> whereIn(const QImage& image, const std::function<bool(const QColor&)>& counts) {
    double count = 0;
    QPointF sum;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (counts(image.pixelColor(x, y))) {
                ++count;
                sum += QPointF(x, y);
            }
        }
    }
    return {count / image.width() / image.height(), sum / count};
}

/// In the right third, where the graphs are; and by more than the smoothing of letters varies.
int pixelsApart(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 2 * a.width() / 3; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
    return count;
}

bool isBody(const QColor& color) {
    return color.hue() > 34 && color.hue() < 46 && color.saturation() > 60 && color.value() > 170;
}

} // namespace

class FiguresTest : public QObject, ProgramUser {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString draw(const QString& command) { return call(command, {"DISPLAY=keep"}).error; }

    QByteArray output(const QString& program, const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, QProcess::splitCommand("-v error " + arguments));
        process.waitForFinished(120000);
        return process.readAllStandardOutput();
    }

private slots:
    void panelsShareOneTimeAxisAndNeverAUnit() {
        QCOMPARE(
            call(
                R"(plot pendulum --panel tension,theta --panel kinetic_energy,energy --title "A & <b>" --size 12x9cm -o p.svg)")
                .error,
            "");
        const QStringList parts = partsOf(bytesOf(path("p.svg")));
        for (const char* once : {"Tension (N)", "Angle (°)", "Energy (J)", "t (s)", "8"})
            QCOMPARE(parts.count(once), 1);
        QCOMPARE(parts.count("A & <b>"), 2); // drawn, and as the file's title
    }

    void runsThatEndApartAreEachLabelledAndNamed() {
        write("two.toml", "format = 1\nmodel = 'atwood'\n[runs]\na = { label = 'Heavy', parameters = { mass2 = 4 } }\n"
                          "b = { parameters = { mass2 = 2.5 } }\n");
        QCOMPARE(call("plot two.toml --y tension,weight2 -o p.svg").error, "");
        QCOMPARE(partsOf(bytesOf(path("p.svg"))).count("T"), 2);
        VERIFY_CONTAINS(call("run two.toml --until 0 --parameters").out, "# a.label,Heavy\n");
    }

    void anEventsLabelMakesWayForTheCurves() {
        const auto depthOfLabel = [this](const QString& channel) {
            call("plot ladder --size 12x4cm -o p.svg --y " + channel);
            const QRegularExpression label("<text[^>]* y=.([0-9.]+)[^>]*>top: release<");
            return label.match(QString::fromUtf8(bytesOf(path("p.svg")))).captured(1).toDouble();
        };
        const double usual = depthOfLabel("top.normal"); // which is zero by then
        QVERIFY(usual > 0);
        QVERIFY(depthOfLabel("energy,kinetic_energy") > usual + 5);
    }

    void theExactSolutionCanBeLeftOut() {
        QCOMPARE(call("plot pendulum --y tension -o p.svg").error, "");
        QVERIFY(partsOf(bytesOf(path("p.svg"))).contains("exact"));
        QCOMPARE(call("plot pendulum --y tension --no-exact -o p.svg").error, "");
        QVERIFY(!partsOf(bytesOf(path("p.svg"))).contains("exact"));
    }

    void sizesAreOnPaperAndTypeInPoints() {
        QCOMPARE(call("plot pendulum --y tension --size 12x9cm --font-size 10 -o p.svg").error, "");
        const QString svg = bytesOf(path("p.svg"));
        VERIFY_CONTAINS(svg, R"(width="120mm" height="90mm")");
        const auto numberAt = [&svg](const QString& pattern) {
            return QRegularExpression(pattern).match(svg).captured(1).toDouble();
        };
        VERIFY_NEAR(numberAt(R"re(font-size="(\d+)"[^>]*>Tension \(N)re") / numberAt(R"(viewBox="0 0 ([\d.]+))") * 12 /
                        2.54 * 72,
                    10, 1e-3);
        QCOMPARE(call(R"(plot pendulum --y tension --size "4,5 × 3 in" -o p.pdf)").error, "");
        VERIFY_CONTAINS(QString(bytesOf(path("p.pdf")).replace(".000000", "").replace('\0', ' ')),
                        "/MediaBox [0 0 324 216]");
        QCOMPARE(call("plot pendulum --y tension --size 4x3in -o p.png").error, "");
        QCOMPARE(QImage(path("p.png")).size(), QSize(1200, 900));
        QCOMPARE(qRound(QImage(path("p.png")).dotsPerMeterX() * 0.0254), 300);
        for (const QString bad : {"--size 12x9", "--size 12cmx9in", "--size 1x1cm", "--size 900.5x600", "--font-size 0",
                                  "--size 4x3cm --font-size 30"})
            QCOMPARE(call("plot pendulum --y tension -o p.png " + bad).status, 2);
    }

    void greyHasNoColourAndTellsCurvesApart() {
        for (const QString command : {"plot pendulum --y kinetic_energy,potential_energy,energy", "shot disk --at 1",
                                      "sweep atwood --vary mass1=1:2:3 --vary mass2=1:2:3 --measure final:tension"}) {
            QCOMPARE(draw(command + " --size 500x400 --grey -o g.png"), "");
            QVERIFY2(QImage(path("g.png")).allGray(), qPrintable(command));
        }
        QCOMPARE(call("plot pendulum --y kinetic_energy,potential_energy,energy --grey -o g.svg").error, "");
        QSet<QString> patterns;
        for (const auto& match :
             QRegularExpression(R"(stroke-dasharray="[^"]+")").globalMatch(QString(bytesOf(path("g.svg")))))
            patterns.insert(match.captured());
        QCOMPARE(patterns.size(), 2); // and the solid one
    }

    void anEmptyPlotSaysWhy() {
        const Outcome dots = call("plot pendulum --y tension --dots -o e.svg");
        VERIFY_CONTAINS(dots.error, "this run has none");
        VERIFY_CONTAINS(partsOf(bytesOf(path("e.svg"))).join(' '), "this run has none");
        VERIFY_CONTAINS(call("plot pendulum --y tension,sqrt(-1-t) -o e.svg").error, "sqrt(-1-t) has no value");
    }

    void theSceneAsVectorsIsTheSceneAsPixels_data() {
        QTest::addColumn<QString>("model");
        for (const char* model : {"pendulum", "bead", "chart", "disk", "cylinder", "atwood", "dome"})
            QTest::newRow(model) << QString(model);
    }

    void theSceneAsVectorsIsTheSceneAsPixels() {
        QFETCH(QString, model);
        const QString shot = "shot " + model + " --at 0.7 --size 900x600 ";
        QCOMPARE(draw(shot + "--no-text -o s.png") + call(shot + "--no-text -o s.svg").error, "");
        QImage drawn(900, 600, QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(path("s.svg")).render(&painter);
        painter.end();
        const auto [share, middle] = whereIn(drawn, isBody);
        const auto [trueShare, trueMiddle] = whereIn(QImage(path("s.png")), isBody);
        VERIFY_NEAR(share / trueShare, 1, 0.2);
        VERIFY_NEAR(QLineF(middle, trueMiddle).length(), 0, 6);
    }

    void vectorsKeepTheirTextsAndHoldNoPixels() {
        QCOMPARE(call("shot pendulum --at 0 -o s.svg").error + call("shot pendulum -o s.pdf").error, "");
        const QStringList parts = partsOf(bytesOf(path("s.svg")));
        QVERIFY(parts.contains("T") && parts.contains("5.0 N") && parts.contains("path") && !parts.contains("image"));
        QVERIFY(bytesOf(path("s.pdf")).startsWith("%PDF") && !bytesOf(path("s.pdf")).contains("/Subtype /Image"));
        QCOMPARE(call("shot pendulum --window -o s.svg").status, 2);
    }

    void aCroppedPictureKeepsItsContentOnAClearGround() {
        const QString shot = "shot atwood --at 0.3 --size 1200x600 ";
        QCOMPARE(draw(shot + "--crop --transparent -o c.png") + draw(shot + "--crop -o w.png"), "");
        const QImage clear(path("c.png"));
        QCOMPARE(QImage(path("w.png")).width(), clear.width());
        QVERIFY(clear.width() < 1100);
        QVERIFY(whereIn(clear, [](const QColor& color) { return color.alpha() == 0; }).first > 0.4);
        QVERIFY(whereIn(clear, [](const QColor& color) { return color.alpha() == 255 && isBody(color); }).first >
                0.002);
        const auto isInk = [](const QColor& color) { return color.alpha() > 128 && color.lightness() < 200; };
        for (const QRect& edge : {QRect(0, 0, 2, clear.height()), QRect(clear.width() - 2, 0, 2, clear.height())}) {
            QCOMPARE(whereIn(clear.copy(edge), isInk).first, 0);
            QVERIFY(whereIn(clear.copy(edge.adjusted(-14, 0, 14, 0)), isInk).first > 0);
        }
    }

    void tablesForExcelAndWithTheirParameters() {
        const QString run = "run pendulum --set length=2 --change 1:g=5 --until 0 --channels theta_dot ";
        QCOMPARE(call(run + "--excel --semicolons -o x.csv").error, "");
        QCOMPARE(bytesOf(path("x.csv")), "\xEF\xBB\xBFt [s];theta_dot [rad/s]\r\n0;0\r\n");
        const QString recorded = call(run + "--parameters").out;
        for (const char* row : {"# model,pendulum\n", "# length [m],2\n", "# link,rod\n", "# g from 1 s [m/s²],5\n"})
            VERIFY_CONTAINS(recorded, row);
        QCOMPARE(QString(recorded).remove(QRegularExpression("#.*\n")), call(run).out);
    }

    void aFilmTakesAStretchAndTheGraphs() {
        const QString common = "pendulum --graphs --size 450x260 ";
        QCOMPARE(draw("record " + common + "--from 1 --until 10 --fps 1 -o f.png") +
                     draw("shot " + common + "--at 2 -o at2.png"),
                 "");
        QCOMPARE(QDir(m_folder.path()).entryList({"f-*"}).size(), 10);
        QCOMPARE(pixelsApart(QImage(path("f-00002.png")), QImage(path("at2.png"))), 0);
        QVERIFY(pixelsApart(QImage(path("f-00001.png")), QImage(path("at2.png"))) > 100);
        QCOMPARE(call("record pendulum --from 3 --until 2 -o f.gif").status, 2);
    }

    void aFastGifPlaysInTime() {
        VERIFY_CONTAINS(draw("record pendulum --until 0.4 --fps 120 --size 240x200 -o f.gif"), "at most 50");
        QCOMPARE(output("ffprobe", "-show_entries packet=duration_time -of csv=p=0 f.gif"),
                 QByteArray("0.020000\n").repeated(21));
    }

    void anMp4IsH264InBt709() {
        const QString film = "record atwood --until 0.01 --size 1280x720 -o ";
        QCOMPARE(draw(film + "f.mp4") + draw(film + "exact.png"), "");
        QCOMPARE(output("ffprobe",
                        "-show_entries stream=codec_name,color_space,color_transfer,color_primaries -of csv=p=0 f.mp4")
                     .trimmed(),
                 "h264,bt709,bt709,bt709");
        output("ffmpeg",
               "-i f.mp4 -vf scale=in_color_matrix=bt709:flags=accurate_rnd+full_chroma_int -frames:v 1 back.png");
        const QImage exact(path("exact-00001.png"));
        const QImage back(path("back.png"));
        double error = 0; // in red against green, where BT.601 is off by 8
        double count = 0;
        for (int y = 0; y < exact.height(); ++y) {
            for (int x = 0; x < exact.width(); ++x) {
                if (!isBody(exact.pixelColor(x, y)))
                    continue;
                error += qRed(back.pixel(x, y)) - qGreen(back.pixel(x, y)) - qRed(exact.pixel(x, y)) +
                         qGreen(exact.pixel(x, y));
                ++count;
            }
        }
        VERIFY_NEAR(error / count, 0, 3);
    }

    void anFfmpegWithoutH264SaysSo() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in is a shell script");
#endif
        QFile standIn(path("ffmpeg"));
        QVERIFY(standIn.open(QIODevice::WriteOnly));
        standIn.write("#!/bin/sh\necho ' V.S... mpeg4   MPEG-4 part 2'\n");
        standIn.close();
        standIn.setPermissions(standIn.permissions() | QFile::ExeOwner);
        const Outcome outcome = call("record pendulum -o none.mp4", {"DISPLAY=keep", "PATH=" + m_folder.path()});
        standIn.remove();
        VERIFY_CONTAINS(outcome.error, "no H.264 encoder");
        QCOMPARE(outcome.status, 1);
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
