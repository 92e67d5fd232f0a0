// Frames a second of the real window at 1280×720, playing each model's showcase with its graphs live.

#include "app/bridge/lab.h"
#include "app/cli/application.h"
#include "app/qml_plugins.h"

#include <QElapsedTimer>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTimer>

#include <cstdio>

namespace {

double framesPerSecond(QQuickWindow& window, int milliseconds) {
    int frames = 0;
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&frames] { ++frames; });
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    QElapsedTimer clock;
    clock.start();
    loop.exec();
    return 1e3 * frames / static_cast<double>(clock.elapsed());
}

} // namespace

int main() {
    const auto application = clab::startWithDisplay();
    clab::Lab lab;
    lab.chooseModel(0);
    QQmlApplicationEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    engine.setInitialProperties({{"lab", QVariant::fromValue(&lab)}, {"width", 1280}, {"height", 720}});
    engine.load(QUrl("qrc:/qt/qml/ConstraintLab/Main.qml"));
    auto& window = *qobject_cast<QQuickWindow*>(engine.rootObjects().at(0));

    std::printf("\n%-28s %8s %8s\n", "frames a second", "playing", "paused");
    for (int model = 0; model < clab::Lab::modelTitles().size(); ++model) {
        lab.chooseModel(model);
        framesPerSecond(window, 1500); // shaders compile
        const double playing = framesPerSecond(window, 4000);
        lab.playback()->setPlaying(false);
        framesPerSecond(window, 1000);
        std::printf("%-28s %8.1f %8.1f\n", qPrintable(clab::Lab::modelTitles()[model]), playing,
                    framesPerSecond(window, 500));
    }
}
