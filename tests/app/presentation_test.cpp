// What the window computes for showing, without a window.

#include "app/panels/lab.h"
#include "app/panels/quality.h"
#include "app/plot/axis.h"
#include "app/plot/polyline.h"
#include "app/plot/sweep_figure.h"
#include "app/style/palette.h"
#include "core/experiment_files/presets.h"
#include "core/mechanics/equations.h"
#include "tests/support.h"

#include <QSignalSpy>

using namespace clab;
using namespace clab::testing;

namespace {

/// As WCAG defines it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

void openPaused(Lab& lab, const Experiment& experiment) {
    lab.open(experiment, experiment);
    lab.waitForResults();
    lab.playback()->setPlaying(false);
}

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void theMapsColoursBrightenEvenly() {
        const auto lightness = [](double share) {
            const QColor c = mapColor(share);
            const auto linear = [](double part) {
                return part < 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return std::cbrt(0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()));
        };
        for (int i = 0; i < 10; ++i)
            VERIFY_NEAR(lightness((i + 1) / 10.0) - lightness(i / 10.0), (lightness(1) - lightness(0)) / 10, 0.008);
    }

    void slowFramesLowerTheQualityOnlyWhilePlaying() {
        Quality quality;
        quality.setProperty("playing", true);
        quality.noteFrame(3);
        QVERIFY(quality.antialiased());
        for (int frame = 0; frame < 100; ++frame)
            quality.noteFrame(0.1);
        QVERIFY(!quality.antialiased() && !quality.shadows() && quality.resolution() == 0.5);
        quality.setProperty("playing", false);
        QVERIFY(quality.antialiased() && quality.shadows() && quality.resolution() == 1);
    }

    void everyColourStandsOut() {
        for (const bool dark : {false, true}) {
            const Palette& palette = Palette::of(dark);
            for (int idea = 0; idea < Palette::ideaCount; ++idea)
                QVERIFY(contrast(palette.color(static_cast<Idea>(idea)), palette.background) >= 3);
            for (const QColor& text : {palette.ink, palette.muted, palette.accent, palette.warning})
                QVERIFY(contrast(text, palette.panel) >= 4.5);
        }
    }

    void numbersNeverShowNoiseOrMinusZero() {
        QCOMPARE(NumberFormat(20, 1e-8)(18.24), "18.2");
        QCOMPARE(NumberFormat(20, 1e-8)(-0.01), "0.0");
        QCOMPARE(NumberFormat(20, 1e-8)(-5), "−5.0");
        QCOMPARE(NumberFormat(1e-14, 1e-8)(-1e-14), "0");
        QCOMPARE(NumberFormat(3e-7, 0)(1.5e-7), "1.50e−7");
        QCOMPARE(NumberFormat(1, 0)(noValue), "undefined");
    }

    void ticksAreRound() {
        QStringList texts;
        for (const Tick& tick : ticksFor({-0.13, 0.62}, 5))
            texts.append(tick.text);
        QCOMPARE(texts, QStringList({"0.0", "0.2", "0.4", "0.6"}));
    }

    void simplifyingKeepsPeaks() {
        QPolygonF line;
        for (int i = 0; i < 200; ++i)
            line.append(QPointF(i, i == 77 ? 50 : 0));
        QCOMPARE(simplified(line, 0.1), QPolygonF({{0, 0}, {76, 0}, {77, 50}, {78, 0}, {199, 0}}));
    }

    void theClockFollowsWallTimeAtAnyFrameRate() {
        const Experiment experiment = experimentOf("pendulum");
        const Results results({experiment, 0, 10});
        for (const int frames : {1, 7, 600}) {
            double wall = 100;
            Playback playback(nullptr, [&wall] { return wall; });
            playback.adopt(experiment);
            playback.setResults(results);
            playback.setSpeed(4);
            playback.setPlaying(true);
            for (int frame = 1; frame <= frames; ++frame) {
                wall = 100 + 3.0 * frame / frames;
                playback.tick();
            }
            VERIFY_NEAR(playback.time(), 2, 1e-9); // 12 s into a loop of 10
        }
    }

    void theWindowShowsTheNumbersOfTheCommandLine() {
        Lab lab;
        const Experiment experiment = findPreset(*findModel("pendulum"), "swing").experiment;
        openPaused(lab, experiment);
        for (const double time : {7.3, 0.11, 47.9, 2.5}) { // it goes on past its duration
            lab.playback()->seek(time);
            lab.waitForResults();
            lab.digits()->waitUntilDone();
            const std::vector<double> shown = lab.stage()->samples()[0].channels;
            const std::vector<double> written = Run(experiment.recipes()[0]).at(time).channels;
            const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
            QVERIFY(std::ranges::equal(shown, written, same));
        }
    }

    void theNewestEditWins() {
        Lab lab;
        openPaused(lab, experimentOf("pendulum"));
        for (int i = 1; i <= 50; ++i)
            lab.parameters()->find("length")->slide(0.2 + 0.05 * i);
        lab.waitForResults();
        QCOMPARE(lab.stage()->results().recipes()[0].parameters[0], 2.7);
    }

    void aFieldOfDegreesTakesRadiansToo() {
        Lab lab;
        openPaused(lab, experimentOf("pendulum"));
        ParameterControl& angle = *lab.parameters()->find("theta0");
        for (const char* typed : {"45", "45,0", "90/2", "pi/4", "45°", "45 deg", "0.7853981633974483 rad"}) {
            angle.type("10");
            angle.type(typed);
            lab.waitForResults();
            VERIFY_NEAR(angle.value(), 45, 1e-12);
        }
    }

    void aChoiceShowsItsOption() {
        Lab lab;
        openPaused(lab, experimentOf("pendulum", {{"link", "string"}}));
        QCOMPARE(lab.parameters()->find("link")->value(), 1);
    }

    void whileDraggingScalesOnlyGrow() {
        Lab lab;
        openPaused(lab, experimentOf("pendulum"));
        const GraphPanel& tension = *lab.graphs()->panels()[0];
        const double top = tension.figure()->y.range.high;
        const auto slide = [&](double mass) {
            lab.parameters()->find("mass")->slide(mass);
            lab.waitForResults();
            return tension.figure()->y.range.high;
        };
        lab.setDragging(true);
        QCOMPARE(slide(0.5), top);
        QVERIFY(tension.figure()->previous);
        VERIFY_NEAR(slide(2), 2 * top, 1e-9);
        VERIFY_NEAR(slide(0.5), 2 * top, 1e-9);
        lab.setDragging(false);
        VERIFY_NEAR(tension.figure()->y.range.high, top / 2, 1e-9);
        QVERIFY(!tension.figure()->previous);
    }

    void roundingNoiseIsAStripThatReadsZero() {
        Lab lab;
        openPaused(lab, experimentOf("chart"));
        lab.playback()->seek(3.3);
        const GraphPanel& power = *lab.graphs()->panels()[1];
        QVERIFY(power.isStrip());
        QCOMPARE(power.values(), QStringList{"0"});
        QCOMPARE(lab.graphs()->panels().size(), 4); // the spare graph takes its room
    }

    void thePowerGraphShowsWhatFrictionAndImpactsTake() {
        const auto powerOf = [](const char* model, const char* preset) {
            const Experiment experiment = findPreset(*findModel(model), preset).experiment;
            return Figure(std::make_shared<const Results>(Results::Request{experiment, 0, experiment.duration}),
                          powerGraph());
        };
        // 4 N of friction, against a slip of 6 m/s.
        const Figure sliding = powerOf("disk", "bowled");
        QCOMPARE(sliding.curves.size(), 2U);
        VERIFY_NEAR(sliding.curves[1].y.front(), 24, 1e-9);
        QVERIFY(!sliding.isZero && sliding.stems.empty());

        // The snap takes the outward speed, v² = 27gl/8.
        const Figure snapping = powerOf("pendulum", "string-goes-slack");
        QVERIFY(!snapping.isZero);
        QCOMPARE(snapping.stems.size(), 1U);
        QCOMPARE(snapping.stems[0].text, compactQuantity(135.0 / 8, "J", 3));
        QCOMPARE(snapping.stems[0].time, snapping.events.back().time);

        QVERIFY(powerOf("disk", "race").isZero);
        QVERIFY(powerOf("cylinder", "bouncing").isZero); // its impacts are elastic
    }

    void aChangeInMidRunComesAtARoundTimeOfTheRunsScale() {
        Lab lab;
        openPaused(lab, experimentOf("model = \"pendulum\"\nduration = 2e-4", {{"length", "1e-9"}}));
        lab.playback()->seek(3.47e-5);
        lab.setFromNow(true);
        lab.parameters()->find("g")->type("5");
        lab.waitForResults();
        VERIFY_NEAR(lab.experiment().changes.at(0).time, 3.4e-5, 0);
    }

    void theSpeedFollowsADurationOnAnotherScale() {
        Lab lab;
        openPaused(lab, experimentOf("pendulum"));
        lab.playback()->setSpeed(0.5);
        for (const auto& [duration, label] :
             {std::pair(20.0, "0.5×"), {2e-3, "200 µs per second"}, {1200.0, "100 s per second"}, {5.0, "1×"}}) {
            lab.edit([seconds = duration](Experiment& experiment) { experiment.duration = seconds; });
            lab.waitForResults();
            QCOMPARE(lab.playback()->speedLabel(), label);
        }
    }

    void aSavedRangeIsInSiUnitsWhateverTheAxisSays() {
        const auto results = std::make_shared<const Results>(
            Results::Request{experimentOf("model = \"pendulum\"\nduration = 2e-4", {{"length", "1e-9"}}), 0, 2e-4});
        const Figure figure(results, {.y = {"x"}, .yRange = std::array{0.0, 4e-10}});
        QCOMPARE(figure.x.shortTitle(), "t (µs)");
        QCOMPARE(figure.y.title(), "Position x (pm)");
        QCOMPARE(figure.y.ticks(4).back().text, "400");
        VERIFY_NEAR(figure.y.ticks(4).back().value, 4e-10, 1e-24);
    }

    void aPhasePortraitFillsBothItsAxes() {
        Lab lab;
        openPaused(lab, experimentOf(R"toml(
            duration = 1e-5
            coordinates.x = 1e-9
            energy = { kinetic = "x_dot^2/2", potential = "(1e6*x)^2/2" })toml"));
        const Framing& framing = lab.stage()->staging().framing(0);
        const Vec3 size = framing.high - framing.low;
        VERIFY_NEAR(size.x / size.z, 1, 0.1);
    }
};

QTEST_GUILESS_MAIN(PresentationTest)
#include "presentation_test.moc"
