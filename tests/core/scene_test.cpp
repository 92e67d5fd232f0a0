// Scenes as values, without a window.

#include "core/experiment/playhead.h"
#include "core/scene/composer.h"
#include "core/support/text.h"
#include "tests/support.h"

using namespace clab;
using namespace clab::testing;

namespace {

class Typewriter : public Lettering {
public:
    double textWidth(const std::string& text, double size, bool /*unused*/) const override {
        return 0.5 * size * static_cast<double>(text.size());
    }
    double symbolWidth(const std::string& symbol, double size) const override { return textWidth(symbol, size, true); }
    std::string steady(double value, const Range& range) const override { return compact(value, range.unit, 3); }
    std::string compact(double value, const std::string& unit, int digits) const override {
        return QString::number(value, 'g', digits).toStdString() + " " + unit;
    }
};

class Studio {
public:
    explicit Studio(const Experiment& experiment, const Format& format = {{640, 480}})
        : m_playhead(std::make_shared<const Results>(Results::Request{experiment, 0, experiment.duration})),
          m_staging(footageOf(m_playhead.results()), experiment.view) {
        m_composer.setUp(m_staging, format);
    }

    Scene sceneAt(double time) { return m_composer.sceneAt(time, m_playhead.at(time).samples); }
    Scene::Pane paneAt(double time) { return sceneAt(time).panes.front(); }
    Rotation turnAt(double time) {
        const std::vector<Primitive> all = paneAt(time).primitives;
        return std::ranges::find(all, Paint{Material::Body}, &Primitive::paint)->rotation;
    }

private:
    Playhead m_playhead;
    Staging m_staging;
    Typewriter m_lettering;
    Composer m_composer{m_lettering};
};

/// "rod wire" and so on, for one particle with these rules.
QString drawnFor(const std::string& rules) {
    QStringList words;
    const Scene::Pane pane = Studio(experimentOf("duration = 0.1\n" + particle("1, 0, 0", "0, 0, 0", rules))).paneAt(0);
    for (const Primitive& p : pane.primitives) {
        if (const auto* lines = std::get_if<Primitive::Lines>(&p.shape);
            lines != nullptr && p.paint.is(Material::DarkMetal))
            words.append(lines->paths->front().points.size() == 2 ? "string" : "wire");
        else if (std::holds_alternative<Primitive::Surface>(p.shape))
            words.append("surface");
        else if (p.paint.is(Material::Metal))
            words.append("rod");
    }
    return words.join(' ');
}

std::vector<Rect> boxesOf(const Scene::Pane& pane) {
    std::vector<Rect> boxes;
    for (const Overlay::Label& label : pane.overlay.labels)
        boxes.push_back(label.box);
    return boxes;
}

bool says(const Scene& scene, const std::string& start) {
    return std::ranges::any_of(scene.overlay.labels,
                               [&](const Overlay::Label& label) { return label.text.starts_with(start); });
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void constraintsAreDrawnAsWhatTheyAre_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("drawn");
        const auto row = [](const char* rules, const char* drawn) { QTest::newRow(rules) << rules << drawn; };
        row("a = 'p.x^2 + p.y^2 + p.z^2 = 1'", "rod");
        row("a = 'sqrt((p.x - 3)^2 + p.y^2 + p.z^2) = 2 + t^2'", "rod");
        row("a = 'p.x^2 + p.z^2 = 1'", "rod");
        row("a = 'p.x^2 + p.y^2 = 1'", "surface");
        row("a = 'p.x^2 + 2*p.y^2 + p.z^2 = 1'", "surface");
        row("a = 'p.x^2 + p.y^2 + p.z^2 = 1'\nb = 'p.y = 0'", "wire");
        row("rod = 'p.x^2 + p.y^2 + p.z^2 = 1'\nb = 'p.y = 0'", "rod");
        row("a = 'p.z = 0'\nb = '2*p.z = 0'", "surface");
        row("a = 'p.x^2 + p.y^2 + p.z^2 <= 1'", "string");
        row("bowl = 'p.x^2 + p.y^2 + p.z^2 <= 1'", "string");
        row("record = 'p.x^2 + p.y^2 + p.z^2 = 1'", "rod");
        row("a = 'p.x^2 + p.y^2 + p.z^2 >= 1'", "surface");
        row("a = { rule = 'p.x^2 + p.y^2 + p.z^2 = 1', draw = 'surface' }", "surface");
        row("a = { rule = 'p.z = 0', draw = 'none' }", "");
        row("a = 'p.y_dot = p.x*p.z_dot'", "");
    }

    void constraintsAreDrawnAsWhatTheyAre() {
        QFETCH(QString, rules);
        QFETCH(QString, drawn);
        QCOMPARE(drawnFor(rules.toStdString()), drawn);
    }

    void theDomeIsHalfASphere() {
        const std::vector<Primitive> all = Studio(experimentOf("dome")).paneAt(0).primitives;
        Interval heights;
        for (const Primitive& p : all)
            if (const auto* surface = std::get_if<Primitive::Surface>(&p.shape))
                for (const Vec3& vertex : surface->mesh->vertices)
                    heights.include((p.position + p.rotation * (vertex * p.scale.z)).z);
        VERIFY_NEAR(heights.low, 0, 1e-9);
        VERIFY_NEAR(heights.high, 2 - 0.12, 1e-9); // where the puck touches it
    }

    void theDrawnBallTurnsWithItsSpin() {
        const Experiment experiment = experimentOf("cylinder", {{"vz0", "1"}, {"normal_spin0", "20"}});
        Studio studio(experiment);
        Run run(experiment.recipes().front());
        for (int i = 1; i < 40; ++i) {
            const double time = 0.0771 * i;
            const Rotation before = studio.turnAt(time - 1e-6);
            const Rotation between = studio.turnAt(time + 1e-6) * Rotation{before.w, before.axis * -1};
            VERIFY_NEAR(between.axis.z / 1e-6, run.value("spin_z", time), 0.01);
        }
    }

    void aSceneDoesNotDependOnWhatWasShownBefore() {
        const Experiment experiment = experimentOf("coordinates");
        Studio played(experiment);
        for (int i = 0; i < 90; ++i)
            played.sceneAt(0.05 * i);
        for (const double time : {4.5, 0.7, 4.02})
            QVERIFY(boxesOf(played.paneAt(time)) == boxesOf(Studio(experiment).paneAt(time)));
    }

    void whatTravelsFarIsFollowed() {
        Studio studio(
            experimentOf("[particles.p]\nmass = 1\nradius = 0.1\nposition = [0, 0, 0]\nvelocity = [4, 1, 0]"));
        for (int time = 0; time <= 10; ++time) {
            const Scene::Pane pane = studio.paneAt(time);
            QVERIFY(pane.box.contains(pane.bodies[0].centre) && 2 * pane.bodies[0].radius >= 0.03 * pane.box.height);
            VERIFY_NEAR(pane.bodies[0].radius / pane.camera.pixelsPerMetreAt({4.0 * time, 1.0 * time, 0}), 0.1, 1e-9);
        }
    }

    void aTinyBodyOnAnOrbitIsEnlargedAndNotChased() {
        Studio studio(
            experimentOf("[particles.p]\nmass = 1\nradius = 0.005\nposition = [1, 0, 0]\nvelocity = [0, 1, 0]\n"
                         "[energy]\npotential = '(p.x^2 + p.y^2)/2'"));
        QVERIFY(2 * studio.paneAt(3).bodies[0].radius >= 0.03 * 480);
        QVERIFY(studio.paneAt(3).camera.target == studio.paneAt(0).camera.target);
    }

    void withoutRoomValuesGoFirstAndThenTheLastLabels() {
        const auto placedIn = [](double width) {
            const LabelLayout layout(std::vector<LabelLayout::Label>(3, {{80, 20}, 20, true}), {0, 0, width, 22}, {},
                                     14);
            const LabelLayout::Frame frame{
                std::vector<std::optional<Segment>>(3, Segment{{width / 2, 11}, {width / 2, 11}})};
            QString outcome;
            for (const auto& placed : layout.place(frame, layout.plan({frame, frame}).front()))
                outcome += !placed ? '-' : placed->isShort ? 's' : 'F';
            return outcome;
        };
        QCOMPARE(placedIn(400), "FFF");
        QCOMPARE(placedIn(150), "Fss");
        QCOMPARE(placedIn(110), "sss");
        QCOMPARE(placedIn(30), "s--");
    }

    void aLabelKeepsOffTheRod() {
        Studio studio(findPreset(*findModel("pendulum"), "swing").experiment);
        int covered = 0;
        for (int frame = 0; frame < 100; ++frame) {
            const Scene::Pane pane = studio.paneAt(0.025 * frame);
            const auto angle = std::ranges::find(pane.overlay.labels, "θ", &Overlay::Label::symbol);
            QVERIFY(angle != pane.overlay.labels.end());
            covered += angle->box.isWithin(0, {pane.camera.project(Vec3()), pane.bodies[0].centre}) ? 1 : 0;
        }
        QVERIFY2(covered <= 8, qPrintable(QString::number(covered))); // as it changes sides
    }

    void aCompressedRodReadsNegativeAsInItsGraph() {
        const Experiment experiment = findPreset(*findModel("pendulum"), "over-the-top").experiment;
        const double tension = Run(experiment.recipes().front()).value("tension", 0.8);
        const std::vector<Overlay::Label> labels = Studio(experiment).paneAt(0.8).overlay.labels;
        QVERIFY(tension < -1);
        QCOMPARE(std::ranges::find(labels, "T", &Overlay::Label::symbol)->text, Typewriter().compact(tension, "N", 3));
    }

    void anInstrumentCanWaitForThePrediction() {
        const Experiment experiment = experimentOf("cylinder");
        QVERIFY(says(Studio(experiment).sceneAt(0), "Stays in a band"));
        QVERIFY(!says(Studio(experiment, {.size = {640, 480}, .predicting = true}).sceneAt(0), "Stays in a band"));
    }

    void aGaugeHasOneScaleForAllRuns() {
        const Scene scene = Studio(findPreset(*findModel("disk"), "race").experiment).sceneAt(0.5);
        QVERIFY(says(scene, "Rolling") && says(scene, "Slipping") && says(scene, "has 5 N") && says(scene, "has 0 N"));
        std::vector<double> needed;
        for (const Overlay::Patch& patch : scene.overlay.patches)
            if (patch.paint.is(Idea::Friction))
                needed.push_back(patch.box.width);
        QCOMPARE(needed.size(), 2U);
        VERIFY_NEAR(needed[0], 260 / (1.15 * 5), 1e-6);
        VERIFY_NEAR(needed[1], needed[0], 1e-6);
    }
};

QTEST_GUILESS_MAIN(SceneTest)
#include "scene_test.moc"
