#include <constraint_lab/simulation.h>

#include <iostream>

int main() {
    try {
        clab::Simulation pendulum("pendulum");
        pendulum.set("link", "string");
        pendulum.set("theta0", 0);
        pendulum.set("theta_dot0", "sqrt(3.5*g/length)");

        std::cout << "largest tension: " << pendulum.measure("max:tension", 1) << " N\n";
        for (const auto& [time, name] : pendulum.events(1))
            std::cout << name << " at " << time << " s and " << pendulum.value("theta", time) << " rad\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
