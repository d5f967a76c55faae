// Built from frontend/ by `npm run build`. Do not edit.
import{b as r,c as n}from"./guest-chunk-OLZD2ZLR.js";var i=({game:t},e,o)=>({action:e,game:t?.id,...o}),a=(t,e,o)=>i(t,e,{attempt:t.attempt?.number,...o}),c=(t,e,o)=>a(t.state,e,n(t).free_choice?{ailment:o?.id}:{});function d(t,e){let o=t.state.phase==="ready"?"fail":"touch";return c(t,r(t.info,"buzz")?"buzz":o,e)}export{a,c as b,d as c};
