// Built from frontend/ by `npm run build`. Do not edit.
import{a as p,c as s}from"./chunk-MRRBB5AM.js";import{a as e,b as a}from"./chunk-2IMC6M5J.js";import{h as r,q as t}from"./chunk-42OY3NSH.js";var{portrait:l}=s,{fur:m,shade:x,belly:M,outline:i}=e,c=o=>p(a,o),w=()=>[-92,92].map(o=>r`<g transform="translate(${o} 88)">
<ellipse rx="34" ry="25" fill=${m} stroke=${i} stroke-width="5" />${t("M-10 8v15M10 8v15",4,i)}
</g>`);export{l as a,m as b,x as c,M as d,c as e,w as f};
