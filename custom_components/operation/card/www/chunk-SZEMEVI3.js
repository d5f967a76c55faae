// Built from frontend/ by `npm run build`. Do not edit.
import{d as M,e,m as s}from"./chunk-JBODHJ2F.js";var i="#e9a85c",n="#d38c42",c="#ffe7c2",f="#7c4726",t=(r,l=5,o=s)=>e`<path d=${r} fill="none" stroke=${o} stroke-width=${l} />`,h=(r,l)=>e`<g class="eyes">
${[-46,46].map(o=>e`<g transform="translate(${o} 0)">
<ellipse rx=${r} ry=${r+2} fill="#fff" />
<circle cx=${-o/30} cy=${l} r="11" fill=${s} />
<circle cx=${-o/30+4} cy=${l-4} r="4" fill="#fff" />
</g>`)}
</g>`,y=e`<path d="M-25 49Q0 57 25 49C23 82-23 82-25 49Z" fill="#7a2740" stroke=${s} stroke-width="4" />
<path d="M-13 68Q0 57 13 68Q0 77-13 68Z" fill="#ff8798" />`,g={calm:()=>[h(15,1),t("M-62-25q12-9 25-4M62-25q-12-9-25-4",5,f),t("M0 38V50M-24 51Q-12 66 0 50Q12 66 24 51",4.5)],worried:()=>[h(17,6),t("M-66-22q16-2 26-13M66-22q-16-2-26-13",5,f),t("M0 38V50M-18 60q6-8 12-3t12 0t12 3",4.5),e`<path d="M84-34c13 17 9 26 0 26s-13-9 0-26Z" fill="#aee6ff" stroke="#3d9df5" stroke-width="2.5" />`],ouch:()=>[t("M-60-12L-36 0L-60 11M60-12L36 0L60 11",6),e`<ellipse cy="62" rx="15" ry="14" fill="#7a2740" stroke=${s} stroke-width="4" />
<ellipse cy="69" rx="8" ry="5" fill="#ff8798" />`],happy:()=>[t("M-61 5Q-46-17-31 5M61 5Q46-17 31 5",6),t("M0 38V52",4.5),y],asleep:()=>[t("M-61 0Q-46 14-31 0M61 0Q46 14 31 0"),t("M0 38V50M-12 56Q0 64 12 56",4.5),e`<g class="snore">${t("M112-62h16l-16 18h16M138-94h22l-22 24h22",5,"#5b6fd6")}</g>`],dizzy:()=>[...[-46,46].map(r=>t(`M${r} 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0a15 15 0 0 1-24 12`,3.5)),t("M0 38V50M-20 60q5-7 10 0t10 0t10 0t10 0",4.5)]};function k(r){let l=r==="ouch";return e`<g class="head ${r}">
<g fill=${i} stroke=${f} stroke-width="5">
<circle cx="-86" cy="-70" r="35" /><circle cx="86" cy="-70" r="35" />
<path d="M-86-70h.1M86-70h.1" stroke="#f9c9a6" stroke-width="40" />
<path d="M0-98C62-98 104-58 110 4C118 62 66 92 0 92S-118 62-110 4C-104-58-62-98 0-98Z" />
</g>
<path d="M-107 30C-96 92 96 92 107 30C104 72 56 89 0 89S-104 72-107 30Z" fill=${n} />
${t("M-84-34Q-74-62-50-75",7,"#f6c686")}
<g transform="translate(84 -66) rotate(42)">
<rect x="-27" y="-10" width="54" height="20" rx="10" fill="#fff" stroke=${f} stroke-width="3" />
<rect x="-9" y="-8.5" width="18" height="17" fill="#ffb3bf" />
</g>
<g fill="#ff7d7d" opacity=".5"><ellipse cx="-76" cy="34" rx="18" ry="12" /><ellipse cx="76" cy="34" rx="18" ry="12" /></g>
<path d="M0 4C30 4 50 26 50 48S26 83 0 83S-50 70-50 48S-30 4 0 4Z" fill=${c} />
${g[r]()}
<g class="nose ${l?"lit":""}" transform="translate(0 24)">
${l?e`<circle r="52" fill="#ff3b30" opacity=".2" /><circle r="36" fill="#ff3b30" opacity=".35" />
${t("M-34-2h-14M34-2h14M0-32v-14M-20-27l-6-9M20-27l6-9",5,"#ffe14d")}`:""}
<path d="M0-15C15-15 22-9 22-2C22 8 9 16 0 16S-22 8-22-2C-22-9-15-15 0-15Z"
fill=${l?"#ff2a1f":"#8c3b4a"} stroke=${s} stroke-width="3.5" />
${t("M-12-5q3-4 9-4",4,"#ffffffb3")}
</g>
</g>`}var a="M176 262Q96 284 74 384M304 262Q402 326 408 224M186 480L160 640M294 480L322 640",d="M240 190C316 190 338 262 354 340C376 440 340 500 240 500S104 440 126 340C142 262 164 190 240 190Z",p="M280 654C280 680 290 696 316 696H364C408 696 412 652 366 647Z",$=(r,l,o)=>e`
<g transform="translate(${r} ${l}) rotate(${o})" fill=${c}>
<ellipse rx="16" ry="13" /><circle cx="-17" cy="-18" r="6" /><circle cy="-24" r="6" /><circle cx="17" cy="-18" r="6" />
</g>`,w=()=>e`
<path class="pillow" d="M78 34Q240 16 402 34Q420 36 416 54Q404 114 416 174Q420 192 402 194Q240 210 78 194Q60 192 64 174Q76 114 64 54Q60 36 78 34Z" />`,C=()=>e`
<g transform="translate(5 9)" opacity=".14" fill="#012" stroke="#012">
<path d=${a} fill="none" stroke-width="88" /><path d=${d} /><ellipse cx="240" cy="130" rx="114" ry="96" />
</g>
${t(a,88,f)}
<path d=${d} fill=${i} stroke=${f} stroke-width="5" />
${t(a,78,i)}
<path d="M240 262C300 262 332 322 336 380S296 470 240 470S140 438 144 380S180 262 240 262Z" fill=${c} />
<path d="M240 270C296 270 324 326 328 380S292 462 240 462S148 434 152 380S184 270 240 270Z"
fill="none" stroke=${i} stroke-width="2.5" stroke-dasharray="7 8" />
<path d="M160 206Q240 244 320 206L326 222Q240 258 154 222Z" fill=${n} />
${$(74,392,195)}${$(408,222,4)}
<g stroke=${f} stroke-width="5">
<path d="M124 436Q240 468 356 436L358 506Q308 530 254 520L240 498L226 534Q170 546 120 520Z" fill="#6f8ef2" stroke="#34479b" />
<path d="M121 424Q240 456 359 424L357 442Q240 474 123 442Z" fill="#fff" stroke="#34479b" />
<path d="M120 634C76 634 70 695 122 696H164C196 696 199 660 201 644" fill=${i} />
${t("M100 678v13M120 680v14",4,f)}
</g>
<path d=${p} fill="#f4697d" />
<path d="M376 650C410 660 402 695 366 696Q356 672 376 650ZM282 668Q304 670 308 696Q286 692 282 668Z" fill="#fff" />
${t(p,5,"#a82f45")}
<rect x="274" y="640" width="96" height="17" rx="8" fill="#fff" stroke="#a82f45" stroke-width="5" transform="rotate(-7 322 648)" />
${t("M140 466h.1M138 508h.1M222 480h.1M212 520h.1M258 478h.1M292 474h.1M326 466h.1M274 504h.1M342 492h.1",11,"#dfe7ff")}`,m=()=>[-92,92].map(r=>e`<g transform="translate(${r} 88)">
<ellipse rx="34" ry="25" fill=${i} stroke=${f} stroke-width="5" />${t("M-10 8v15M10 8v15",4,f)}
</g>`),S=r=>M`<svg class="portrait" viewBox="-165 -115 330 215" aria-hidden="true">${k(r)}</svg>`;export{i as a,n as b,c,k as d,w as e,C as f,m as g,S as h};
