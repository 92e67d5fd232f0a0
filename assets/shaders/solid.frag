// One light that stays with the camera. This is far cheaper than Qt's materials where there is no graphics card.
VARYING vec3 local;
VARYING vec3 viewNormal;

void MAIN()
{
    // Each axis in `marks` halves the body, and the two paints alternate.
    vec3 halves = mix(vec3(1.0), clamp(local / (fwidth(local) + 1e-9), -1.0, 1.0), marks);
    vec3 paint = mix(markPaint.rgb, basePaint.rgb, 0.5 + 0.5 * halves.x * halves.y * halves.z);

    vec3 normal = normalize(viewNormal);
    float light = 0.5 + 0.5 * dot(normal, vec3(-0.36, 0.6, 0.71));
    float shine = max(dot(normal, vec3(-0.28, 0.46, 0.84)), 0.0);
    shine *= shine;
    shine *= shine;
    shine *= shine;
    shine *= shine;
    FRAGCOLOR = vec4(paint * mix(1.0, 0.48 + 0.58 * light, relief) + 0.25 * relief * shine * shine, 1.0) * basePaint.a;
}
