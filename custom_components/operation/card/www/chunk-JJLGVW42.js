// Built from frontend/ by `npm run build`. Do not edit.
import{a as b}from"./chunk-W5E3UGGA.js";import{e as P,f as u,g as l}from"./chunk-XLPQ6I2M.js";import{o as w}from"./chunk-ZNK7UU6H.js";import{f as h,g as s,l as p,s as $}from"./chunk-BLD7RTXY.js";var v="#eef3f8",x="#8493a8",A="#4b2142",Q=[414,440,.6];function k(t,o){if(t.every(({id:r})=>Object.hasOwn(o.pieces,r)))return t.map(r=>[r,o.pieces[r.id].spot]);let n=new Map(Object.entries(o.spots)),a=[...n].filter(([r])=>!t.some(i=>i.id===r));return t.map(r=>[r,n.get(r.id)??a.shift()?.[1]])}var H=2,g=t=>t==="target"||t==="missing",L=([t,o])=>o<120?-90:(t<=240?-1:1)*(Math.abs(t-240)>120?25:70),I=["#ff9db0","#8fd0ff","#fff","#b7e67e"],R=([t,o])=>s`
<g transform="translate(${t} ${o}) rotate(${t*o%7*16-48})" fill=${I[(t+o*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${p} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${p} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${p} stroke-width="2.5" opacity=".5" />
</g>`;function S(t,o,n,a=!1){if(n==="mended")return R(o);let[r,i,d]=o,c=g(n)&&!a;return s`<g class="cavity ${n}" data-ailment=${t.id}
transform="translate(${r} ${i}) scale(${c?d*1.25:d})">
${c?s`<circle class="halo" r="86" />`:""}
${g(n)?s`<circle class="spotlight" r=${a?60:70} />`:""}
${P(t,()=>[l(t,x,15),l(t,v,12.5),l(t,A,8),n==="cured"?"":s`<g class="content">${u(t)}</g>`])}
${c?s`<g transform="rotate(${L(o)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}var V="M78 34Q240 16 402 34Q420 36 416 54Q404 114 416 174Q420 192 402 194Q240 210 78 194Q60 192 64 174Q76 114 64 54Q60 36 78 34Z";function E(t,o){let{mood:n,ailments:a,present:r,target:i,missing:d=[],mended:c,dancing:M}=o,y=e=>d.includes(e)?"missing":e===i?"target":r.includes(e)?"in":c?.(e)?"mended":"cured",m=k(a,t).map(([e,O])=>({piece:e,spot:O,status:y(e.id)})),f=m.filter(({status:e})=>g(e));return[M?"":s`<path class="pillow" d=${V} />`,t.body,$(240,132,b(t.head,n)),m.map(e=>e.spot&&!g(e.status)?S(e.piece,e.spot,e.status):""),f.map(e=>S(e.piece,e.spot??Q,e.status,f.length>H))]}var _=t=>h`<svg
class="patient ${t.dancing?"dancing":""}"
data-who=${t.who??"bear"}
viewBox="10 -8 460 724"
role="img"
aria-label=${t.label}
>
${w(t.who,o=>E(o,t))}
</svg>`;export{_ as a};
