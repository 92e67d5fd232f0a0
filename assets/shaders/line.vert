// Widens a line towards the camera, to a fixed share of the pane's height. Wide GL lines are not portable.
VARYING vec2 across;
VARYING float mark;

void MAIN()
{
    vec4 place = VIEW_MATRIX * MODEL_MATRIX * vec4(VERTEX, 1.0);
    vec3 side;
    if (NORMAL.z > 8.0) { // a dot
        across = NORMAL.xy;
        side = vec3(across, 0.0);
    } else {
        across = vec2(UV0.x, 0.0);
        vec3 along = mat3(VIEW_MATRIX) * (mat3(MODEL_MATRIX) * NORMAL);
        along = normalize(along / max(abs(along.x), max(abs(along.y), abs(along.z)))); // its square may be no float
        side = normalize(cross(along, normalize(place.xyz)) + vec3(1e-7, 0.0, 0.0)) * UV0.x;
    }
    mark = UV0.y;
    side *= step(mark, extent.x + extent.w); // what is still to come has no area, and so costs next to nothing

    // A unit of thickness is 1/600 of the pane's height. The rim is for the smooth edge.
    float unit = paneShare / (600.0 * abs(PROJECTION_MATRIX[1][1]));
    float withRim = style.x + 1.5;
    across *= withRim / style.x;
    place.xyz += side * (-place.z * withRim * unit);
    place.xyz *= 1.0 - 1.4 * unit; // in front of a surface that it lies on
    POSITION = PROJECTION_MATRIX * place;
}
