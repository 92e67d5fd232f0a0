// One light that stays with the camera. This is far cheaper than Qt's materials where there is no graphics card.
// style: the axes that have marks, and the relief.
VARYING vec3 local;
VARYING vec3 viewNormal;

void MAIN()
{
    // Each axis with marks halves the body, and the two paints alternate.
    vec3 halves = mix(vec3(1.0), clamp(local / (fwidth(local) + 1e-9), -1.0, 1.0), style.xyz);
    vec3 colour = mix(secondPaint.rgb, paint.rgb, 0.5 + 0.5 * halves.x * halves.y * halves.z);

    vec3 normal = normalize(viewNormal);
    float light = 0.5 + 0.5 * dot(normal, vec3(-0.36, 0.6, 0.71));
    float shine = max(dot(normal, vec3(-0.28, 0.46, 0.84)), 0.0);
    shine *= shine;
    shine *= shine;
    shine *= shine;
    shine *= shine;
    FRAGCOLOR = vec4(colour * mix(1.0, 0.48 + 0.58 * light, style.w) + 0.25 * style.w * shine * shine, 1.0) * paint.a;
}
